# What the rules ask, note, warn of and refuse.

ask-act = Pick a piece, then a square to move to or a target.
ask-react = { $other } acted in plain sight. Spend command points on one action, or pass.
ask-deploy = Place each Marine on a marked square.
ask-reinforce = Put each new blip in an entry area.
ask-face = Which way does { $piece } face?
ask-carrier = Which Marine carries the C.A.T.?
ask-expose = Several blips are in sight. Which converts first?
ask-place = Place the next figure beside { $piece }.
ask-free-shot = { $piece } may fire for free after moving.
ask-free-turn = { $piece } may turn for free to face the attacker.
ask-cat = Move the C.A.T. up to three squares, or leave it where it is.

note-must-lurk = A Marine is close: a blip placed here must wait a turn.
note-door =
    { $state ->
        [open] Opens the door.
       *[closed] Closes the door.
    }
note-convert-room =
    { $count ->
        [0] There is no room for any figure: all would be lost.
        [one] There is room for one figure; any more would be lost.
       *[other] There is room for { $count } figures; any more would be lost.
    }
note-overwatch =
    Draws up to { $count } overwatch { $count ->
        [one] shot
       *[other] shots
    }.
note-ends-activation = Ends the activation of { $other }, who has { $count } AP left.
note-sustained = Sustained fire: a die needs { $need }+.
note-flank = { $target } is not facing the attack, and cannot kill.
note-wins = This wins the mission.

warn-unspent =
    { $count ->
        [one] One piece still has action points.
       *[other] { $count } pieces still have action points.
    }
warn-friend = { $piece } would be caught in it.
warn-cat = The C.A.T. would be destroyed.
warn-draws = This ends the mission in a draw.
warn-loses = This loses the mission.
warn-spread = The fire would spread through the door.
warn-leave-without-cat = { $piece } would leave for good, without the C.A.T.

refuse-over = The game is over.
refuse-seat = There is no seat “{ $seat }”; the seats are { $seats }.
refuse-option = There is no option “{ $name }”; the options are { $names }.
refuse-option-value = An option has a wrong value: { $detail }.
refuse-input = That cannot be done now.
refuse-unlisted = That is not one of the choices now, which are: { $choices }.
refuse-committed = { $piece } has just been selected, and must act.
refuse-piece = { $piece } cannot be selected now.
refuse-finished = { $piece } has finished acting, and no command point can be spent on that piece.
refuse-spent = { $piece } has no action points left, and can be given no command points.
refuse-not-witness = { $piece } did not see that action, and cannot react.
refuse-unit = { $piece } can never do that in this mission.
refuse-points =
    That costs { $price } { $price ->
        [one] point
       *[other] points
    }, more than { $piece } can pay.
refuse-overpaid = That costs only { $price }.
refuse-command = There are not enough command points left.
refuse-alien-command = Only the Marines have command points.
refuse-reaction-walk = A reaction is one action, so it moves one square at most.
refuse-reaction-ap = A reaction is paid wholly in command points.
refuse-too-far = { $piece } cannot get there with the points that are left.

refuse-wall = That is a wall.
refuse-closed-door = The door is closed.
refuse-occupied = { $other } stands there.
refuse-flames = Nothing may enter the flames.
refuse-blip-adjacent = A blip may not move next to a Marine.
refuse-blip-seen = A blip may not move where a Marine would see it.
refuse-hemmed-in = { $piece } has no free square to step to.
refuse-not-adjacent = A move goes to an adjacent square.
refuse-sideways = Marines cannot move sideways: turn first.
refuse-diagonal = Both sides of that corner are blocked.
refuse-same-facing = { $piece } already faces that way.

refuse-entry-square = A piece leaves its entry area by the entry square.
refuse-off-map = { $piece } must come onto the map first.
refuse-lurking = { $piece } arrived close to a Marine, and must lurk this turn.
refuse-entry-shut = A Marine within 6 squares blocks this entry.
refuse-entry-full = { $entry } already holds three blips.
refuse-convert-acted = { $piece } has already acted, and can no longer convert this turn.
refuse-deploy = { $piece } must start on a free square of his deployment zone.
refuse-deploy-scattered = Each Marine starts in a marked room of his own.

refuse-no-door = There is no door there.
refuse-door-reach =
    { $unit ->
        [blip] A blip works only the doors next to it.
       *[figure] The door must be in one of the three squares in front.
    }
refuse-door-occupied = The door cannot close on { $other }.
refuse-door-cat = The door cannot close: the C.A.T. has nowhere to go.

refuse-jammed = The bolter of { $piece } is jammed.
refuse-not-jammed = The bolter of { $piece } is not jammed.
refuse-on-overwatch = { $piece } is already on overwatch.
refuse-arc = That is outside the fire arc of { $piece }.
refuse-unseen = { $piece } cannot see that square.
refuse-no-target = No Genestealer or closed door is in sight in the fire arc.
refuse-not-a-target = A bolter shoots at a Genestealer or a closed door.
refuse-empty = { $piece } has no shots left.
refuse-range = That is more than { $range } squares away.
refuse-flame-door = A flamer cannot be aimed at a closed door.
refuse-own-section = A flamer cannot be aimed at its own section.
refuse-no-flame-target = No square of another section is in sight in the fire arc.
refuse-nothing-ahead = An assault needs an enemy figure or a closed door directly ahead.

refuse-not-at-exit = { $piece } is not on an exit square.
refuse-cat-held = { $piece } already has the C.A.T.
refuse-cat-not-held = { $piece } does not have the C.A.T.
refuse-cat-reach = The C.A.T. must be on his square, or in one of the three in front.
refuse-cat-receiver = Another Marine must stand in one of the three squares in front.
