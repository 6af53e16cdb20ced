# The rulebooks' names for things, and the labels of actions, odds and goals.

name-marine = Marine { $number }
name-sergeant = Sergeant { $number }
name-flamer = Flamer { $number }
name-genestealer = Genestealer { $number }
name-blip = Blip { $number }
name-entry = Entry { $number }

unit-marine = Marine
unit-sergeant = Sergeant
unit-flamer = Flamer Marine
unit-genestealer = Genestealer
unit-blip = Blip
object-cat = C.A.T.

seat-marines = Marines
seat-aliens = Genestealers

facing-north = north
facing-east = east
facing-south = south
facing-west = west

phase-setup = Set-up
phase-reinforcement = Reinforcements
phase-action = Actions
phase-end = End phase

marker-overwatch = Overwatch
marker-jammed = Jammed
marker-lurking = Must lurk

action-walk = Move
action-turn = Turn
action-face = Face
action-door = Door
action-shoot = Shoot
action-overwatch = Overwatch
action-clear-jam = Clear jam
action-flame = Flame
action-self-destruct = Self-destruct
action-assault = Assault
action-convert = Convert
action-leave = Leave
action-take-cat = Take the C.A.T.
action-pass-cat = Pass the C.A.T.
action-place = Place
action-assign = Place
action-choose = Choose
action-end = End turn
action-pass = Pass
action-drop-overwatch = Drop overwatch
action-resign = Resign

odds-kill = Kill
odds-destroy = Destroy
odds-tie = No harm
odds-die = Be killed
odds-each = Kill, for each piece
odds-success = Success
odds-dropped = Dropped
odds-damaged = Damaged

goal-burn =
    { $total ->
        [1] Set the marked room on fire
       *[other] Set the marked rooms on fire: { $done } of { $total }
    }
goal-kill = Kill { $total } Genestealers: { $done } so far
goal-blockade = Block every entry: { $done } of { $total }
goal-rescue = Carry the C.A.T. to an exit
goal-escape = Get { $total } { $total ->
        [one] Marine
       *[other] Marines
    } out: { $done } so far
goal-hold = Hold out for { $total } rounds: { $done } so far
