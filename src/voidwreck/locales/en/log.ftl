# Events. A message ending in "-own" is the form told to the seat that knows the secret.

turn-start =
    Round { $round }: { $seat ->
        [marines] the Marines’ turn
       *[aliens] the Genestealers’ turn
    }
time-up = Time is up: the Marines’ turn ends.
command-drawn = The Marines draw a command counter in secret.
command-drawn-own =
    You draw { $value } command { $value ->
        [one] point
       *[other] points
    }.
command-spent = { $piece } spends { $count } CP.
command-shown = The command counter was { $value }, with { $spent } spent.

appeared =
    { $cause ->
        [breach] { $piece } rises through a breach.
        [lair] { $piece } lies in wait.
        [deploy] { $piece } deploys.
        [reinforce] { $piece } arrives at { $entry }.
        [ambush] { $piece } appears in ambush.
       *[convert] { $piece } appears.
    }
appeared-own =
    { $piece }, of value { $value }, { $cause ->
        [breach] rises through a breach.
       *[reinforce] arrives at { $entry }.
    }
moved =
    { $cause ->
        [ladder] { $piece } takes the ladder.
        [down] { $piece } jumps down a pit.
        [up] { $piece } climbs out of a pit.
        [into-duct] { $piece } slips into a duct.
        [duct] { $piece } crawls on.
        [leap] { $piece } leaps.
        [pounce] { $piece } pounces.
        [cross] { $piece } slips past a Marine.
        [intercept] { $piece } goes to meet the enemy.
        [fall] { $piece } falls down a pit.
        [lift] { $piece } rides the lift.
        [enter] { $piece } comes aboard.
       *[move] { $piece } moves.
    }
turned =
    { $cause ->
        [defend] { $piece } turns on the attacker.
        [face] { $piece } faces { $facing }.
       *[turn] { $piece } turns { $facing }.
    }
removed =
    { $cause ->
        [burrow] { $piece } burrows under the floor: its value was { $value }.
        [teleport] { $piece } is teleported away.
        [lift] { $piece } leaves with the lift.
        [masterless] { $piece } follows its master off the board.
        [sealed] { $piece } is shut out.
        [voluntary] { $piece } converts: its value is { $value }.
        [involuntary] { $piece } is seen: its value is { $value }.
        [exit] { $piece } leaves by the exit.
        [lurk] { $piece } may not lurk, and is removed.
        [no-room] No entry area has room for { $piece }, which goes back to the pool.
       *[lost] { $piece } cannot be placed, and goes back to the pool.
    }
figures-lost =
    { $count ->
        [one] One Genestealer is lost
       *[other] { $count } Genestealers are lost
    }{ $cause ->
        [limit] : every figure is already in play.
       *[room] {" "}for lack of room.
    }
pool-empty = No blip is left to draw.

shot =
    { $cause ->
        [crate] { $piece } fires at a crate
        [tank] { $piece } fires at a cryogenic tank
        [control] { $piece } fires at the damping control
        [lift] { $piece } fires at the lift
        [thrown] { $piece } hurls his hammer at { $target }
        [instinct] { $piece } fires by instinct at { $target }
        [overwatch] { $piece } fires on overwatch at { $target }
        [moving] { $piece } fires on the move at { $target }
        [door] { $piece } fires at a door
       *[aimed] { $piece } fires at { $target }
    }, needing { $hits ->
        [2] two dice, each{" "}
        [pair] { $best }+ and{" "}
       *[1] {""}
    }{ $need ->
        [6] a 6
       *[other] { $need }+
    }: { $result ->
        [hit] a hit.
       *[miss] a miss.
    }
assault =
    { $cause ->
        [crate] { $piece } attacks a crate, scoring { $attack } of the 6 needed.
        [tank] { $piece } attacks a cryogenic tank, scoring { $attack } of the 6 needed.
        [control] { $piece } attacks the damping control, scoring { $attack } of the 6 needed.
        [lift] { $piece } attacks the lift, scoring { $attack } of the 6 needed.
        [helpless] { $piece } falls on { $target }, whose hands are full.
        [door] { $piece } attacks a door, scoring { $attack } of the 6 needed.
        [duct] { $piece } tears at the duct, scoring { $attack } of the 6 needed.
       *[figure]
            { $piece } assaults { $target }, scoring { $attack } against { $defence }{ $result ->
                [saved] : the Marine is saved.
                [tie] : a tie.
                [repelled] : the defender holds, but cannot kill from that side.
               *[other] .
            }
    }
flamed =
    { $cause ->
        [spread] The fire spreads through the doorway.
        [blast] { $piece } detonates his flamer, and the whole section burns.
       *[shot]
            { $piece } fires the flamer, with { $shots ->
                [0] no shot
                [one] one shot
               *[other] { $shots } shots
            } left.
    }
scorched =
    { $piece } is caught in the flames, which kill on { $need }+{ $result ->
        [hit] .
       *[miss] , and survives.
    }
flames-out = The flames go out.
target-burnt = A target room is on fire.
killed =
    { $cause ->
        [psychic] { $piece } is destroyed by the psyker.
        [fall] { $piece } falls into the void.
        [crush] { $piece } is crushed.
        [door] { $piece } is caught by the lift’s door.
        [bolter] { $piece } is shot dead.
        [flames] { $piece } burns.
        [blast] { $piece } dies in the blast.
       *[assault] { $piece } is killed.
    }
blip-scored =
    { $piece } counts for { $value } { $value ->
        [one] kill
       *[other] kills
    }.
door =
    { $state ->
        [open] { $piece } opens a door.
        [closed]
            { $cause ->
                [lift] The lift’s door closes.
               *[hand] { $piece } closes a door.
            }
       *[destroyed] The door is destroyed.
    }
marked =
    { $marker ->
        [guard] { $piece } goes on guard.
        [stunned] { $piece } is stunned.
        [overwatch] { $piece } goes on overwatch.
        [jammed] A double: the bolter of { $piece } jams!
       *[lurking] A Marine is too close: { $piece } must lurk this turn.
    }
unmarked =
    { $marker ->
        [guard] { $piece } is no longer on guard.
       *[other]
            { $cause ->
                [cleared] { $piece } clears the jam.
                [dropped] { $piece } drops overwatch.
                [end] { $piece } stands down from overwatch.
               *[other] { $piece } loses overwatch.
            }
    }
object =
    { $cause ->
        [carried] { $piece } has the C.A.T.
        [loose] The C.A.T. slips loose.
        [damaged] The C.A.T. is damaged.
        [destroyed] The C.A.T. is destroyed.
        [pushed] The closing door pushes the C.A.T. aside.
        [out] The lift takes the C.A.T. off the map.
        [wandered] The C.A.T. ends its wandering.
       *[safe] The C.A.T. is unharmed.
    }
cat-wanders =
    The C.A.T. wanders, steered by the { $seat ->
        [marines] Marines
       *[aliens] Genestealers
    }.

outcome-burn-met = The target is in flames. The Marines win.
outcome-burn-lost = No flamer can fire any more. The Genestealers win.
outcome-kill-met = The tally of kills is reached. The Marines win.
outcome-blockade-met = Every entry is blocked. The Marines win.
outcome-rescue-met = The C.A.T. is out, intact. The Marines win.
outcome-rescue-draw = The C.A.T. is out, but damaged. The game is drawn.
outcome-rescue-lost = The C.A.T. is destroyed. The Genestealers win.
outcome-escape-met = Enough Marines are out. The Marines win.
outcome-escape-lost = Too few Marines are left to get out. The Genestealers win.
outcome-hold-met = The Marines have held out, and win.
outcome-duct = The duct is pierced. The Genestealers win.
outcome-no-flames = A flamer was fired in the forbidden zone. The Genestealers win.
outcome-no-marines = No Marine is left on the map. The Genestealers win.
outcome-unfinished = The game stops unfinished after round { $round }.
outcome-resigned =
    { $seat ->
        [red] Red resigns. Blue wins.
        [blue] Blue resigns. Red wins.
        [marines] The Marines resign. The Genestealers win.
       *[aliens] The Genestealers resign. The Marines win.
    }
