# The solo tables' account of the aliens' turn.

ask-entry = Choose the entry area for { $piece }.
solo-lots = Lots are drawn. Ties between Marines go in this order: { $order }.

# The row of the priority table that chose a Marine, to end a sentence that names him.
solo-why =
    { $why ->
        [key] {" "}(vital to the mission)
        [unarmed] {" "}(unable to fire)
        [not-facing] {" "}(facing away)
        [bolter] {" "}(armed with a storm bolter)
        [lot] {" "}(chosen by lot)
       *[only] {""}
    }

solo-spawn-ambush = { $piece } rolls { $die }: an ambush, 6 squares from { $target }{ solo-why }.
solo-spawn-priority = { $piece } rolls { $die }: the entry nearest the priority target, { $target }{ solo-why }.
solo-spawn-isolated = { $piece } rolls { $die }: the entry nearest the most isolated Marine, { $target }.
solo-spawn-choice = { $piece } rolls { $die }: the Marines choose its entry.
solo-spawn-anywhere = { $piece } rolls { $die }; with no Marine on the map, its entry is drawn by lot.
solo-spawn-no-ambush = { $piece } rolls { $die }: an ambush, but it has nowhere to hide 6 squares from a Marine.
solo-spawn-no-entry = { $piece } rolls { $die }, but no entry area can take it.

solo-target =
    { $row ->
        [adjacent] { $piece } attacks the Marine next to it
        [shot] { $piece } takes aim
        [pounce] { $piece } gathers itself to pounce
        [burrow] { $piece } burrows towards a Marine
        [reach] { $piece } charges a Marine within reach
        [range] { $piece } stalks the priority target within 12 squares
       *[nearest] { $piece } heads for the nearest Marine
    }: { $target }{ solo-why }.
solo-objective = { $piece } can reach what the Marines defend, and goes for it.
solo-reveal = { $piece } can reach { $target }, and reveals itself.
solo-reveal-objective = { $piece } can reach what the Marines defend, and reveals itself.
solo-reveal-mass = { $piece } reveals itself for the mass attack.

solo-no-route = { $piece } has no way to any Marine, and stays put.
solo-stop-points = { $piece } has too few points left for its next step towards { $target }{ solo-why }.
solo-stop-blocked = { $piece } waits behind { $other } on its way to { $target }{ solo-why }.
solo-stop-flames = Flames keep { $piece } from { $target }{ solo-why }.
solo-stop-sight = { $piece } waits for { $target }{ solo-why }, just out of sight.
solo-stop-adjacent = { $piece } stops short of { $target }{ solo-why }: a blip cannot move next to a Marine.

solo-mass-roll =
    The Marines’ line of sight would stop { $piece }. Its tile rolls { $die } + { $count } { $count ->
        [one] alien
       *[other] aliens
    } = { $total }{ $result ->
        [attack] : mass attack!
       *[wait] , short of the { $need } needed for a mass attack.
    }
solo-mass-spread =
    { $count ->
        [one] { $piece }, next to { $other }, joins the mass attack.
       *[other] { $piece }, next to { $other }, brings the { $count } aliens of its tile into the mass attack.
    }
