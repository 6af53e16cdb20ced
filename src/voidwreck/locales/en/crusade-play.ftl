### Playing a crusade: buttons, questions, previews, reasons and standing orders.

## Buttons

action-advance = Advance
action-charge = Charge
action-ready = Ready weapon
action-depart = Teleport away
action-call = Teleport a blip in
action-file-in = Bring everyone in
action-snap = Snap shot
action-aim = Aimed shot
action-attack = Attack
action-cover--crusade = Take cover
action-leave-cover = Leave cover
action-dive = Dive
action-land = Land here
action-stand = Stand up
action-withdraw = Withdraw
action-throw = Grenade
action-plant = Melta bomb
action-hold = Overwatch with a grenade
action-activate = Use the artefact
action-switch-off = Switch off
action-react = React
action-leap = Leap
action-pounce--crusade = Pounce
action-duck = Duck back
action-detonate = Detonate the hammer
action-fate = Spend a fate point
action-point = Here
action-buy = Buy
action-breed = Breed
action-draw = Draw a blip
action-enlist = Enlist
action-shift = Move
action-assist = Help
action-free = Free
action-restore = Restore
action-purge = Purge
action-identify = Try the artefact
action-explore = Explore
action-duct = Take the duct
action-meet = Meet it
action-storm--crusade = Attack the objective
action-bypass = Bypass
action-commit = Commit
action-lay = Lay
action-gate = Entry
action-post = Post
action-cell = Teleport cell
action-unveil = Reveal
action-concede = Concede
action-join = Join the battle
action-summon = Teleport in
action-send = Send to a hidden cell
ui-powers--crusade = Grenades
ui-ap--crusade = { $count } pt
ui-bounce-pass = No bounce
ui-respond-pass = Do nothing
ui-slip-pass = Stand fast
ui-convert-pass = Stay hidden
ui-nudge-pass = Leave them
ui-melta-dive-pass = Stay standing
ui-detonate-pass = Fight on
ui-fate-pass = Keep the roll
ui-assault--crusade = Close combat
crusade-label-shot =
    { $mode ->
        [aim] Aimed: { $weapon_name }
        [both] { $weapon_name } and launcher
       *[snap] { $weapon_name }
    }
crusade-label-throw = { $weapon_name }
crusade-label-hold = Overwatch, holding: { $weapon_name }
crusade-label-reload = Reload: { $weapon_name }
crusade-label-stand =
    Stand, facing { $facing ->
        [north] north
        [east] east
        [south] south
       *[west] west
    }
crusade-label-switch-off = Switch off: { $artefact_name }
crusade-label-activate =
    { $artefact ->
        [unknown] Try artefact { $number }
       *[known] { $artefact_name }
    }
crusade-label-parry = Parry the { $face }
crusade-label-fate = { $piece }: { $was } → { $face }
crusade-label-piece = { $piece }
odds-empty = Run out of ammunition
odds-escape = Break out
odds-react = React

## Questions

crusade-ask-act = Pick a piece, then a square to move to or a target.
crusade-ask-traitor = { $piece } has changed sides, and gets one action at once.
crusade-ask-owed = { $piece } has no choice but to act before the turn can end.
crusade-ask-compelled = { $piece } is past heeding orders, and must go on: pick its target or a marked square.
crusade-ask-slip = A deathspitter swells. { $piece } has time for one step, turn, shot or attack.
crusade-ask-react = { $other } has acted. Pick a model and roll for it to react, or pass.
crusade-ask-grenade = { $other } has thrown a grenade. Pick a model and roll for it to dive, or pass.
crusade-ask-respond = { $piece } reacts to { $other }: attack, turn, leap or dive.
crusade-ask-dodge = Where does { $piece } dive?
crusade-ask-land = Where does { $piece } come down: here, or one square further?
crusade-ask-bounce = You may bounce the grenade to a marked square before it scatters.
crusade-ask-melta-dive = { $piece } may dive away from the bomb for free.
crusade-ask-first-target = Pick the target that is attacked first. Its dice test the ammunition.
crusade-ask-muzzle = Pick the square from which { $piece } fires.
crusade-ask-retarget = The target of { $piece } has gone. Pick another square.
crusade-ask-detonate = { $piece } may blow up his thunder hammer instead of fighting.
crusade-ask-psi = { $piece } may add 1 to his dice for each psi point.
crusade-ask-parry = { $piece } may parry: one of the enemy’s dice is rolled again.
crusade-ask-fate =
    { $roll ->
        [reaction] { $other } needs { $need } or less.
        [hit] A die of { $need } or more kills { $other }.
        [destroy] A die of { $need } or more destroys it.
        [close-roll] The attacker’s dice come first.
        [close-parry] This is the parried die.
        [portal-test] It passes the portal on 5 or more.
        [ammo-types] A low die empties the weapon.
        [grenade-scatter] The grenade stays put on 9 or more.
        [weapon-deathspitter-splash] These dice place the splashes.
        [objective-energy-cortex] The cortex strikes on 3 or less.
       *[other] The dice are cast.
    } { $piece } may spend a fate point to change a die.
crusade-ask-place = Place { $piece } on a marked square.
crusade-ask-place-group = The blip converts: place its models on the marked squares.
crusade-ask-nudge = You lost the surprise roll, and may shift each piece by one square.
crusade-ask-face = { ask-face }
crusade-ask-watch = In secret: which way does { $piece } keep watch?
crusade-ask-convert = Pick any blip to convert. A blip cannot attack, or move into sight.
crusade-ask-marker = Place the objective: pick its top left square.
crusade-ask-cell = Place the teleport cell on a marked square.
crusade-ask-jump = Where does { $piece } teleport to?
crusade-ask-decoy = Pick the square where the image appears.
crusade-ask-quarry = Pick the enemy that the assassinator hunts.
crusade-ask-launch = Pick the square where the assassinator starts.
crusade-ask-prey = Which of the nearest models does { $piece } charge?
crusade-ask-buy = { campaign-ask-buy }
crusade-ask-breed = { campaign-ask-breed }
crusade-ask-display = { campaign-ask-display }
crusade-ask-network = { campaign-ask-network }
crusade-ask-explore = { campaign-ask-explore }
crusade-ask-duct = { campaign-ask-duct }
crusade-ask-avoid = { campaign-ask-avoid }
crusade-ask-encounter = { campaign-ask-encounter }
crusade-ask-bearer = { campaign-ask-bearer }
crusade-ask-identify = { campaign-ask-identify }
crusade-ask-unveil = { campaign-ask-unveil }
crusade-ask-summon = { campaign-ask-summon }
crusade-ask-retire = { campaign-ask-retire }
crusade-ask-relieve = { campaign-ask-relieve }
crusade-ask-prepare = Prepare the battle in secret.
crusade-advice-fresh = { $piece }: pick a square or a target. Diamonds need a charge, which cannot shoot.
crusade-advice-blip = { $piece }: pick a square out of the Marines’ sight. Diamonds need a charge.
crusade-advice-extra = { $piece } has acted. Anything more spends an extra action.
crusade-advice-door = { $piece } waits outside: pick an outlined door to open it.
crusade-advice-enter = { $piece } waits outside: pick a numbered square to walk in.
crusade-advice-going = { $piece }: spend the points that are left, or select another piece.
crusade-advice-ready = { $piece } may step or turn once, then aim, throw or go on overwatch.
crusade-advice-prone = { $piece } is prone: stand up, or pick a square to get up and walk there.
crusade-advice-end = Everyone has acted. End the turn when you are ready.

## Before a click

crusade-note-declares =
    { $action ->
        [advance] Advance: { $count } points for moves, snap shots and attacks.
        [charge] Charge: { $count } points for moves and attacks, but no shot.
        [ready] Ready weapon: one step or turn, then an aimed shot, a grenade or overwatch.
        [reload] Reload, then one step or turn.
        [pounce] Pounce: one step or turn, then a leap at an enemy within 6 squares.
       *[depart] It leaves the battle through the cell.
    }
crusade-note-extra = Spends an extra action; you have { $count }.
crusade-note-finishes = Ends the action of { $other }, with { $count } pt unspent.
crusade-note-provokes =
    { $count ->
        [one] Gives the enemy a chance to react.
       *[other] Gives the enemy { $count } chances to react.
    }
crusade-note-turns = It turns first, for 1 point.
crusade-note-halts = Better armour against anyone who sees only one of the two squares. No more moving or turning in this action.
crusade-note-dive = Ends the action prone, here or one square further: harder to hit, but unable to react.
crusade-note-overwatch = Reacts without a roll to anything in the fire arc. To turn or step first, ready the weapon.
crusade-note-hold = Its first reaction may be to throw the grenade. It cannot shoot.
crusade-note-withdraw = Steps into the entry zone, which ends the action.
crusade-note-file-in = Advances { $count } models to the marked squares, opening doors as needed.
crusade-note-assist = Adds 1 to the prisoners’ rolls, and stays in the reserve this turn.
crusade-note-call = Costs two extra actions if a blip arrives.
crusade-note-scatter = The odds allow for scatter, but not for a bounce or a dive.
crusade-note-launcher = The launcher’s missile is rolled for, and is not in the odds.
crusade-note-single-shot = The weapon must then be reloaded.
crusade-note-slow = The enemy may act before it fires.
crusade-note-caught = Also kills { $target }: { $chance }%.
crusade-note-flushed = { $target } would be converted and attacked.
crusade-note-portals =
    { $count ->
        [one] A portal may stop it, which the odds allow for.
       *[other] { $count } portals may stop it, which the odds allow for.
    }
crusade-note-cover = The target is in cover.
crusade-note-flank =
    { $side ->
        [side] From the side: the defender rolls two dice at most.
        [rear] From behind: +2, and the defender rolls one die.
       *[prone] The target is prone: +4.
    }
crusade-note-cell = A blip of mind slaves that stops on a cell is lost.
crusade-note-cortex = Near the cortex: on 1 to 3 it faints instead.
crusade-note-cortex-near = Within 6 squares of the cortex, each new action risks a faint.
crusade-note-blip-reacts = The blip is converted first.
crusade-note-then =
    { $kind ->
        [snap] It could then shoot.
        [aim] It could then take an aimed shot.
        [attack] It could then attack.
        [throw] It could then throw its grenade.
        [turn] It could then turn to face the enemy.
        [dive] It could then dive from the blast.
       *[other] It has no attack that is worth making.
    }
crusade-note-ends-watch = Ends its overwatch.
crusade-note-in-blast = Still within the blast, but with its in-cover armour.
crusade-note-deadly = The hero may die of it.
crusade-warn-friend = It may kill { $target }, on your own side: { $chance }%.
crusade-warn-cell = The cell swallows { $piece } if the action ends there.
crusade-warn-watch = { $piece } would lose its overwatch.
crusade-warn-cortex = { $piece } has fainted once: on 1 to 3 the cortex kills.
crusade-warn-withdrawal = No Marine is on the board: ending the turn gives up the battle.
crusade-warn-field = None of your models is on the board: ending the turn loses the game.
crusade-warn-idle =
    { $count ->
        [one] { $piece } has not acted.
       *[other] { $count } pieces have not acted.
    }
crusade-warn-hammer = { $piece } dies in the blast.
crusade-warn-unspent = { $count } points are unspent, and will be lost.
crusade-warn-purge = { $piece } leaves the assault for good.
crusade-warn-identify = Some artefacts are deadly to the whole squad.
crusade-warn-concede = The Marines take the objective.

## Why not

crusade-why-prone = { $piece } is prone, and must stand up first.
crusade-why-untriggered = { $piece } has nothing to react to, or has already tried.
crusade-why-stunned = { $piece } is stunned for this turn.
crusade-why-nature = The condition of { $piece } does not allow it.
crusade-why-owed = { $piece } must act before the turn can end.
crusade-why-twice = { $piece } has acted twice, which is the most.
crusade-why-once = { $piece } can take no extra action this turn.
crusade-why-tethered = { $piece } needs a warrior within 6 squares for an extra action.
crusade-why-no-extra = { $piece } has taken its action, and no extra action is free.
crusade-why-passing = { $piece } shares a square, and must step on first.
crusade-why-loaded = { $piece } has nothing to reload.
crusade-why-blip = { $piece } can only move, work doors and go on overwatch until it is converted.
crusade-why-outside = { $piece } must come onto the board first.
crusade-why-shut-out = { $piece } must open a door first.
crusade-why-action =
    For that, { $piece } must { $action ->
        [ready] ready its weapon
       *[advance] advance
    }, which is another action.
crusade-why-undeclared = { $piece } must first declare an action: advance, charge, ready or reload.
crusade-why-halted = { $piece } has taken cover, and cannot move or turn again in this action.
crusade-why-in-cover = { $piece } must leave cover first.
crusade-why-points = { $piece } has no points left in this action.
crusade-why-impassable =
    { $thing ->
        [door] The door is closed.
       *[solid] Nothing can go there.
    }
crusade-why-occupied = { refuse-occupied }
crusade-why-keep-away = { $piece } must keep away from the enemy, and a blip out of its sight.
crusade-why-far = { $piece } cannot get there in this action.
crusade-why-step = A step goes to an adjacent square.
crusade-why-squeezed = { refuse-diagonal }
crusade-why-slip = There is time for only one step.
crusade-why-empty = { $piece } must reload.
crusade-why-unarmed =
    { $piece } has no { $kind ->
        [throw] grenade
       *[shot] weapon
    } that it can use that way now.
crusade-why-no-target = No target is in sight, in range and in the fire arc.
crusade-why-range = { refuse-range }
crusade-why-arc = { refuse-arc }
crusade-why-unseen = { $piece } has no line of sight to it.
crusade-why-target = { $piece } cannot fire at that with this weapon and these points.
crusade-why-upright = { $piece } cannot go prone.
crusade-why-no-foe = { $piece } cannot get an enemy into its three front squares with a point to spare.
crusade-why-no-door = No door that could be worked is within reach.
crusade-why-no-line = Cover needs a free square beside { $piece }.
crusade-why-no-mine = A melta bomb needs an object or an unmanoeuvrable enemy just in front.
crusade-why-no-exit = { $piece } must stand in an entry door, with the points to step out.
crusade-why-cannot = { $piece } cannot do that now.

## Standing orders

order-crusade-react = Reactions
order-crusade-react-fight = Fight back for me
order-crusade-react-armed = Ask when I could attack
order-crusade-react-ask = Always ask
order-crusade-react-never = Never react
order-crusade-parry = Parry
order-crusade-parry-helps = Parry when it helps
order-crusade-parry-ask = Always ask
order-crusade-slip = Before a deathspitter fires
order-crusade-slip-points = Ask if points are left
order-crusade-slip-ask = Always ask
order-crusade-slip-never = Stand fast
order-crusade-place = Converted models
order-crusade-place-auto = Place them for me
order-crusade-place-ask = Always ask
order-crusade-face = Facing of placed models
order-crusade-face-auto = Face the nearest enemy
order-crusade-face-ask = Always ask
order-crusade-fate = Fate points
order-crusade-fate-matters = Ask to save a hero or turn a miss
order-crusade-fate-life = Ask to save a hero
order-crusade-fate-ask = Always ask
order-crusade-fate-never = Never spend
order-crusade-psi = Force sword
order-crusade-psi-helps = Spend until the risk is 1 in 6
order-crusade-psi-ask = Always ask
order-crusade-psi-never = Never spend
order-crusade-detonate = Thunder hammer
order-crusade-detonate-crowd = Ask among several enemies
order-crusade-detonate-ask = Always ask
order-crusade-detonate-never = Never detonate
order-crusade-relieve = Reinforcements
order-crusade-relieve-ask = Always ask
order-crusade-relieve-never = Keep them back
order-crusade-convert = Converting blips
order-crusade-convert-near = Ask within 10 squares of a Marine
order-crusade-convert-ask = Always ask
order-crusade-convert-never = Stay hidden
order-crusade-unveil = Revealing sections
order-crusade-unveil-idle = Ask when I have no piece out
order-crusade-unveil-ask = Always ask
order-crusade-unveil-never = Never

## Always in view

crusade-ui-declare = Kind of action
crusade-ui-extra = Extra actions: { $count }
crusade-ui-doing =
    { $action ->
        [charge] Charging
        [ready] Readying
        [reload] Reloading
        [pounce] Pouncing
       *[advance] Advancing
    }
crusade-ui-acted =
    { $count ->
        [one] Has acted
       *[other] Has acted twice
    }
crusade-ui-in-cover = In cover
crusade-ui-loaded = Loaded
crusade-ui-empty = Empty: { $weapon_name }
crusade-ui-holds = Holds: { $weapon_name }
crusade-ui-hides = Hides { $roster }
crusade-ui-fate = Fate { $count }
crusade-ui-profile = armour { $exposed }, in cover { $covered } · reaction { $reaction } · close combat { $roll }
crusade-ui-parries = parries
crusade-ui-object = Object
crusade-ui-armour = armour
crusade-ui-psi = Psi points
crusade-ui-other-face = Or another face
marker-prone = Prone
marker-blinded = Blinded
marker-phased = Phased
marker-field = Reflector field
marker-dying = Dying
marker-enslaved = Enslaved
