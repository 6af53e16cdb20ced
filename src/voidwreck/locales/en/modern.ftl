# What the later editions ask, tell, note and refuse.

marker-guard = On guard
marker-burdened = Carrying a canister
marker-stunned = Stunned
marker-fallen = Fallen

action-guard = Guard
action-reload = Reload
action-krak = Krak missile
action-frag = Frag missile
action-plasma = Plasma
action-grenade = Grenade
action-incinerate = Flame with psi
action-assault-through = Assault through
action-pounce = Pounce
action-burrow = Burrow
action-join-pack = Join the pack
action-pack-assault = Pack attack
action-take = Take
action-drop = Drop
action-hand-over = Hand over
action-pick-up = Pick up
action-put-down = Put down
action-attach = Attach
action-harvest = Recover glands
action-teleport = Teleport
action-use-console = Use console
action-ride-lift = Ride the lift
action-run-turbo-lift = Run the turbo-lift
action-use-bonus = Use a bonus CP
action-redraw = Draw again
action-reroll = Re-roll
action-psi = Spend psi
action-heal = Use the narthecium
action-species = Reveal
action-prescience = Prescience
action-barrier = Force Barrier
action-storm = Psychic Storm
action-storm-section = Psychic Storm on a section
action-rune-of-command = Rune of Command
action-lightning = Living Lightning
action-hurricane = Murderous Hurricane
action-divination = Divination

label-species =
    { $unit ->
        [hormagaunt] { $count ->
            [one] Hormagaunt
           *[other] { $count } Hormagaunts
        }
        [termagant] Termagant
        [ravener] Ravener
        [broodlord] Broodlord
       *[genestealer] { $count ->
            [one] Genestealer
           *[other] { $count } Genestealers
        }
    }
label-psi = Spend { $count } psi
label-take = Take { $other }
label-drop = Drop { $other }
label-hand-over = Hand over { $other }
label-pick-up = Pick up { $other }

goal-cleanse = Wipe out the enemy: { $done } of { $total } blips accounted for
goal-destroy = Wreck the marked targets: { $done } of { $total }
goal-seek = Find and wreck the one marked target that matters
goal-protect = Keep a marked target standing for { $total } rounds: { $done } so far
goal-slay = Kill the quarry: { $done } of { $total }
goal-operate = Use the consoles: { $done } of { $total }
goal-retrieve = Bring out what you came for: { $done } of { $total }
goal-poison = Attach canisters to the air pump: { $done } of { $total }
goal-glands = Recover the glands of the fallen: { $done } of { $total }

outcome-all-met = Every objective is met. The Marines win.
outcome-deadline = The Marines have run out of time. The Genestealers win.
outcome-cleanse-met = No enemy is left. The Marines win.
outcome-destroy-met = The targets are wrecked. The Marines win.
outcome-seek-met = The quarry is found and destroyed. The Marines win.
outcome-protect-met = The Marines have kept their charge, and win.
outcome-protect-lost = Nothing is left to protect. The Genestealers win.
outcome-slay-met = The quarry is dead. The Marines win.
outcome-operate-met = The consoles have done their work. The Marines win.
outcome-retrieve-met = What they came for is safe. The Marines win.
outcome-retrieve-lost = What the Marines came for is lost. The Genestealers win.
outcome-poison-met = Poison floods the air supply. The Marines win.
outcome-poison-lost = Too few canisters are left. The Genestealers win.
outcome-glands-met = The glands are recovered. The Marines win.
outcome-glands-lost = No Apothecary is left. The Genestealers win.

ask-redraw = You drew { $value }. Keep it, or draw again and stand by the result.
ask-species = What does { $piece } turn out to be?
ask-overwatch = { $piece } has a free shot. Fire, or hold.
ask-instinct = { $piece } may fire one die before the fight.
ask-parry = { $piece } may parry, and have the alien’s best die rolled again.
ask-guard = { $piece } is on guard, and may roll again.
ask-psi = { $piece } may add 1 for each psi point spent.
ask-narthecium = The Apothecary may try to save { $piece }.
ask-intercept = An enemy nears the wolves’ master: at least one must go to meet it.
ask-lightning = Pick the lightning’s next target, or stop.
ask-breach = Open a new breach.
ask-torpedo = Who stands next in the torpedo, counting from the ramp?
ask-dock = Where does the torpedo dock?

order-overwatch = Overwatch shots
order-overwatch-fire = Always fire
order-overwatch-bolters = Ask only for assault cannons
order-overwatch-ask = Always ask
order-redraw = Command counter
order-redraw-ask = Always ask
order-redraw-low = Draw again on 3 or less
order-redraw-pass = Always keep it
order-instinct = Instinctive shot
order-instinct-helps = Always fire
order-instinct-ask = Always ask
order-parry = Parry
order-parry-ask = Always ask
order-parry-helps = Parry when it helps
order-guard = Guard
order-guard-ask = Always ask
order-guard-helps = Re-roll when it helps
order-psi = Psi in close assault
order-psi-ask = Always ask
order-psi-helps = Spend what it takes to win
order-psi-survive = Spend what it takes to survive
order-psi-pass = Never spend
order-narthecium = Narthecium
order-narthecium-helps = Always use it
order-narthecium-ask = Always ask
order-intercept = Wolves’ interception
order-intercept-ask = Always ask
order-intercept-least = One step by the nearest
order-intercept-full = As far as they can

reshuffled = The blips set aside are shuffled into a new stack.
command-added = { $piece } adds { $count } CP.
command-redrawn = The Marines put the counter back.
bonus-called = The Marines call on a bonus CP, with { $count } left.
reloaded = { $piece } reloads.
psi-spent = { $piece } puts { $count } psi into the shot.
cut = { $piece } cuts straight through.
barrier = A force barrier closes a square.
barriers-down = The force barriers fade.
breached = A breach opens in the floor.
lightning = The lightning can strike up to { $count } targets.
pack-joined = { $piece } joins { $other } in a pack.
pack-attack = The pack attacks, { $count } strong, with { $left } AP left in its pool.
console-used = { $piece } works a console.
entry-sealed = { $entry } is sealed.
lift-moved = The lift travels.
docked = A boarding torpedo docks.
melee-rolled = The dice fall: { $piece } scores { $marine } and { $other } scores { $alien }.
melee-helpless = { $piece } cannot fight back; the best die of { $other } is { $alien }, and 3 kills.
melee-parried = A parry: { $piece } scores { $marine } and { $other } scores { $alien }.
melee-guarded = A second roll on guard: { $piece } scores { $marine } and { $other } scores { $alien }.
melee-psi = { $count } psi spent: { $piece } scores { $marine } and { $other } scores { $alien }.

power =
    { $piece } spends { $count } psi on { $power ->
        [prescience] Prescience
        [barrier] Force Barrier
        [storm] Psychic Storm
        [storm-section] Psychic Storm on a section
        [rune-of-command] Rune of Command
        [lightning] Living Lightning
        [hurricane] Murderous Hurricane
       *[divination] Divination
    }.
shielded =
    The shield of { $target } forces a re-roll: { $result ->
        [hit] still a hit.
       *[miss] the shot is turned.
    }
deflected =
    Rubble stops the shot on 5+: { $result ->
        [hit] it gets through.
       *[miss] it is stopped.
    }
overheat =
    { $piece } has fired plasma { $count }×: { $result ->
        [hit] the cannon overheats!
       *[miss] the cannon holds.
    }
searched =
    One chance in { $count } that this was the one: { $result ->
        [hit] it was!
       *[miss] it was not.
    }
divined =
    { $target } is laid bare on 3+: { $result ->
        [hit] it must convert.
       *[miss] it stays hidden.
    }
narthecium =
    { $piece } tends to { $target }, needing 4+: { $result ->
        [hit] he lives.
       *[miss] too late.
    }
torpedo-rolled =
    The torpedo of squad { $squad } rolls { $die }{ $result ->
        [hit] .
       *[miss] , where it cannot dock.
    }
door-tested =
    { $piece } tries a door: { $result ->
        [stuck] it is stuck, and can only be destroyed.
       *[free] it moves.
    }
wrecked =
    { $thing ->
        [crate] The crate is smashed to rubble.
        [tank] The cryogenic tank is wrecked.
        [control] The damping control is wrecked.
       *[lift] The lift is wrecked.
    }
unharmed =
    It cannot harm { $thing ->
        [door] a door
        [crate] a crate
        [tank] a cryogenic tank
        [control] the damping control
        [lift] the lift
       *[piece] { $piece }
    }.
struck =
    A roll for { $thing ->
        [door] a door
        [crate] a crate
        [tank] a cryogenic tank
        [control] the damping control
        [lift] the lift
       *[piece] { $piece }
    }, needing { $hits ->
        [2] two dice of 
       *[1] {""}
    }{ $need }+: { $result ->
        [hit] a hit.
       *[miss] a miss.
    }
blasted =
    { $cause ->
        [burst] The cannon of { $piece } explodes!
        [plasma-cannon] { $piece } floods a section with plasma.
        [cyclone-frag] { $piece } fires a frag missile.
        [grenade-launcher] { $piece } fires a grenade.
        [hurricane] A hurricane scours the section.
       *[storm-section] A psychic storm fills the section.
    }
item =
    { $cause ->
        [taken] { $piece } now has { $other }.
        [dropped] { $other } is left on the floor.
        [out] { $other } is off the hulk.
        [attached] { $other } is fixed to the air pump.
        [harvested] The glands are recovered.
        [fell] His body lies where he fell.
        [killed] { $other } is torn apart.
        [pushed] The closing door pushes { $other } aside.
        [lift] { $other } travels with the lift.
       *[destroyed] { $other } is lost.
    }

note-power =
    { $power ->
        [prescience] Prescience
        [barrier] Force Barrier
        [storm] Psychic Storm
        [storm-section] Psychic Storm on a section
        [rune-of-command] Rune of Command
        [lightning] Living Lightning
        [hurricane] Murderous Hurricane
       *[divination] Divination
    } costs { $count } psi, and no action points.
warn-fall =
    { $lost ->
        [1] { $piece } would fall to his death.
       *[0] { $piece } would fall to the level below, and lose all his points.
    }
refuse-power =
    Nothing is fit or in range for { $power ->
        [prescience] Prescience
        [barrier] Force Barrier
        [storm] Psychic Storm
        [storm-section] Psychic Storm on a section
        [rune-of-command] Rune of Command
        [lightning] Living Lightning
        [hurricane] Murderous Hurricane
       *[divination] Divination
    }.
note-rubble = Rubble in the way: { $count }×, each stopping the shot on 5+.
note-may-burst = A triple would blow the cannon up.
note-overheat = Shot { $count } this turn: the cannon will explode { $faces } in 6.
note-own-odds = { $target } would die with a chance of { $chance }.
note-psi = { $piece } could add up to { $count } psi.
note-teleport = Marines sent: { $count }.
note-console-opens = Doors opened: { $count }.
note-console-seals = Seals { $entry }.
warn-burning-steps = Each burning square kills on 2+, and the path crosses { $count }.
warn-crush = { $other } would be crushed.

refuse-rules = A { $rules } mission cannot be played under the { $wanted } rules.
refuse-blocked = Something solid fills that square.
refuse-leash = A wolf stays within 6 squares of { $other }.
refuse-step-turn = The turn that comes with a step is of 90°.
refuse-half-turn = { $piece } can only turn 90° at a time.
refuse-turn-in-duct = Facing does not matter in a duct.
refuse-burden = { $piece } cannot fight while carrying a canister.
refuse-burden-moves = { $piece } has carried the canister 4 squares this turn.
refuse-fallen = { $piece } has fallen, and can be given no points this turn.
refuse-entry-sealed = That entry is sealed.
refuse-door-stuck = The door is stuck, and can only be destroyed.
refuse-on-guard = { $piece } is already on guard.
refuse-no-mark = No target is in sight and in range.
refuse-not-a-mark = There is nothing there for this weapon to hit.
refuse-no-square = No square that it could be aimed at is in sight and in range.
refuse-aim-there = This weapon cannot be aimed at what stands there.
refuse-other-level = A weapon that strikes a section cannot be fired at another level.
refuse-too-near = The target must be at least { $range } squares away.
refuse-hold-fire = No Marine fires while a wolf has that enemy at bay.
refuse-reloaded = { $piece } has used his one reload.
refuse-not-empty = { $piece } can reload only an empty cannon.
refuse-nobody-through = No enemy stands at the far end of a ladder, pit or duct.
refuse-psi = That costs { $price } psi, more than { $piece } has.
refuse-one-power = { $piece } has already used a power this turn.
refuse-cross = A wolf crosses Marines’ squares for 2 AP each, to a free square beyond.
refuse-stopped-pit = Flames or a force barrier close the square under this pit.
refuse-join = A fresh wolf may join the active wolf of the same master, up to three in all.
refuse-pack = Two or three wolves of one pack must face an enemy near their master, each with 1 AP left.
refuse-intercept = An intercepting wolf only steps nearer, with 2 points for each square that the enemy moved.
refuse-must-intercept = At least one wolf must step nearer first.
refuse-leap = A leap is two free forward steps towards a Marine in sight.
refuse-pounce = A pounce takes the last AP, with a Marine two squares straight ahead.
refuse-burrow = Only a fresh blip of 3 within 6 squares of a Marine may burrow, if a Ravener is left.
refuse-take = { $piece } must stand on an object, in his own turn, and not have dropped one.
refuse-drop = { $piece } has nothing that he can drop now.
refuse-hand-over = { $piece } needs an object, and a Marine in one of the three squares in front.
refuse-pick-up = { $piece } needs free hands, and a canister on his square or in front.
refuse-put-down = { $piece } carries no canister.
refuse-attach = { $piece } needs a canister, and the air pump in front of him.
refuse-harvest = { $piece } needs a body beside him or in front.
refuse-teleport = { $piece } needs the beacon, in a place where it works.
refuse-console = An unused console must be in one of the three squares in front.
refuse-ride-lift = He must be inside a working lift whose door is not open.
refuse-run-turbo-lift = The turbo-lift runs once in the Marines’ turn, for a Marine in it or on a landing.
