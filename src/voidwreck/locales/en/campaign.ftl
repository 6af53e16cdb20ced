# The menu's rule sets, and the crusade's screens around its battles.

## The menu

menu-rules-crusade = Crusade
menu-rules-skirmish = Skirmish
menu-group-crusade = Advanced Space Crusade
menu-group-crusade-hint = Board a living hive ship: explore it card by card, and fight for its organs on a hidden map.
menu-group-skirmish = Space Hulk 40k
menu-group-skirmish-hint = Two rival teams in one wreck, each running the other’s enemies.
menu-open = Open a mission file
menu-open-refused = { $count ->
        [one] This file has a problem
       *[other] This file has { $count } problems
    }
menu-line = Line { $line }{ $column ->
        [0] {""}
       *[other] , column { $column }
    }
menu-whole-file = The whole file
menu-goal-victory-points = Score { $total } victory points
menu-goal-cortex = Find and destroy the energy cortex
menu-goal-hold-the-field = { goal-hold-the-field }
menu-goal-air-vents = Capture { $total } air vents
ui-mode-red = Lead the red team
ui-mode-red-hint = The computer plays the blue team.
ui-mode-blue = Lead the blue team
ui-mode-blue-hint = The computer plays the red team.

## ID--crusade replaces the message ID under the crusade rules.

seat-aliens--crusade = Tyranids
unit-terminator--crusade = Terminator
unit-terminator-assault-cannon--crusade = Assault Cannon Terminator
unit-librarian--crusade = Librarian
unit-chaplain--crusade = Chaplain
ui-mode-marines-hint--crusade = The computer plays the Tyranids.
ui-mode-aliens--crusade = Lead the Tyranids
ui-outcome--crusade = { $winner ->
        [marines] The Marines win
        [aliens] The Tyranids win
        [draw] A draw
       *[unfinished] Unfinished
    }
ui-plays--crusade = { $seat ->
        [marines] Marines to play
       *[aliens] Tyranids to play
    }
ui-decides--crusade = { $seat ->
        [marines] Marines to answer
       *[aliens] Tyranids to answer
    }
ui-thinking--crusade = { $seat ->
        [marines] The Marines are deciding…
       *[aliens] The Tyranids are deciding…
    }
ui-watching--crusade = { $seat ->
        [marines] The Marines are on the move.
        [aliens] The Tyranids are on the move.
       *[other] Setting up.
    } Any click or key skips ahead.
ui-curtain--crusade = { $seat ->
        [marines] Marine player only
       *[aliens] Tyranid player only
    }
ui-curtain-hint--crusade = { $seat ->
        [marines] Tyranid player, look away: a secret choice comes next.
       *[aliens] Marine player, look away: the hive’s secrets are about to show.
    }
ui-peek-seat--crusade = { $seat ->
        [marines] Marines
       *[aliens] Hive
    }
ui-orders--crusade = Standing orders: { $seat ->
        [marines] Marines
       *[aliens] Tyranids
    }
outcome-resigned--crusade = { $seat ->
        [marines] The Marines resign. The Tyranids win.
       *[aliens] The Tyranids resign. The Marines win.
    }
ui-resign-seat--crusade = { $seat ->
        [marines] Marines resign
       *[aliens] Tyranids resign
    }
ui-resign-warning--crusade = The game ends at once, and { $seat ->
        [marines] the Tyranids
       *[aliens] the Marines
    } win.
ui-auto--crusade = { $prompt ->
        [buy] Buy for me
        [breed] Buy for me
        [display] Deploy for me
        [network] Deploy for me
        [deploy] Deploy for me
        [explore] Explore for me
        [prepare] Build it for me
        [place] Place these for me
       *[other] Choose for me
    }
ui-buy-end = Done
ui-breed-end = Done
ui-display-end = Done
ui-network-end = Done
ui-explore-end = Stop exploring
ui-encounter-end = Hold position
ui-prepare-end = On to the map
ui-duct-pass = Later
ui-avoid-pass = Face the ambush
ui-identify-pass = Not now

## Before a crusade

terms-open = { $count ->
        [0] Variants
       *[other] Variants ({ $count })
    }
terms-buy = Buy your own forces
terms-title = Variants, handicap and bids
terms-reset = Reset
terms-done = Done
terms-variants = Variants
terms-floor-plans = Battles on
terms-floor-plans-none = Hive sections
terms-floor-plans-narrow = Hulk plans
terms-floor-plans-wide = Wide plans too
terms-hulk-blips = Space Hulk blips
terms-hulk-blips-hint = Eight Genestealer blips join the pool.
terms-hybrid-blips = Hybrid blips
terms-hybrid-blips-hint = The Tyranids may buy lone hybrids.
terms-purestrain-blips = Purestrain blips
terms-purestrain-blips-hint = The Tyranids may buy broods of four to six Genestealers.
terms-stealers-only = Genestealers only
terms-stealers-only-hint = The Tyranids have only those three kinds of blip. Needs hulk plans.
terms-air-vents = Air vents
terms-air-vents-hint = The Marines must capture two of three vents. Needs hulk plans.
terms-chaos = Chaos assault
terms-chaos-hint = Chaos Space Marines attack, and may bring cultists.
terms-heroes = Heroes
terms-heroes-hint = The Marines may buy heroes, at a higher price.
terms-handicap = Handicap
terms-handicap-for = More points for
terms-handicap-percent = { $percent }% more
terms-nobody = Nobody
terms-bidding = Bidding
terms-bids = Bid for the Marines
terms-bids-hint = Each player secretly bids the points they would need as the Marines. The lower bidder plays them, with that many. A bid left unsealed is half as much again as the Tyranids’ points.
terms-tyranid-points = Tyranid points
terms-column = Reinforcements
terms-column-skirmish = Skirmish
terms-column-raid = Raid
terms-column-all-out = All-out
terms-bid = { $number ->
        [0] Your bid
       *[other] Player { $number }’s bid
    }
terms-seal = Seal
terms-sealed = Sealed
terms-bid-again = Bid again

## Between battles

campaign-assault = The assault
campaign-consult = Display and roster
campaign-page-buy = Marine list
campaign-page-breed = Tyranid list
campaign-page-display = Strategic display
campaign-page-network = Hive network
campaign-page-map = Hidden map
campaign-page-briefing = Briefing
campaign-page-roster = Roster
campaign-round = Turn { $round }
campaign-phase-forces = Forces
campaign-phase-setup = Set-up
campaign-phase-deployment = Deployment
campaign-phase-exploration = Exploration
campaign-phase-encounters = Encounters
campaign-phase-network = The hive stirs
campaign-phase-battle = Battle
campaign-goal-objective =
    { $seat ->
        [marines] Destroy or capture: { $card_name }
       *[aliens] Defend: { $card_name }
    }
campaign-goal-air-vent =
    { $seat ->
        [marines] Clear the battle and leave the air vent whole
       *[aliens] Keep the Marines from capturing the air vent
    }
campaign-goal-wrecked =
    { $seat ->
        [marines] The objective is destroyed: withdraw, or clear the battle
       *[aliens] The objective is lost: let no Marine escape
    }
campaign-goal-ambush =
    { $seat ->
        [marines] Kill every ambusher, or escape by the entry zone
       *[aliens] Let no Marine escape the ambush
    }
campaign-vp = VP: { $vp } of { $total }
campaign-objectives = Objectives
campaign-objective-primary = Primary
campaign-objective-secondary = Secondary
campaign-objective-captured = Captured
campaign-objective-destroyed = Destroyed
campaign-objective-bypassed = Bypassed

campaign-ask-buy = Buy squads and heroes. Weapon options are free, and unspent points are lost.
campaign-ask-breed = Choose what each blip stands for. Your force and its reinforcements are drawn at random from these.
campaign-ask-brood = Spend your points on blips and mind slaves. Unspent points are lost.
campaign-ask-display-setup = Pick a squad, then its box, or drag it there. Only a squad in a recon box explores; those in the assault box join its attacks.
campaign-ask-display = Each squad may move one box: pick it, then the box, or drag it.
campaign-ask-network-setup = Pick a blip, then its box, or drag it there. First waves defend any objective; second waves only primary ones.
campaign-ask-network = Each blip may move one box, or teleport: pick it, then the box, or drag it.
campaign-ask-move = Now pick one of the outlined boxes.
campaign-ask-crowded = A box is over its limit: move something out of it.
campaign-ask-explore = Turn a card on each line that has a squad in recon.
campaign-ask-duct = A duct leads to the core, where the primary objective lies. Taking it leaves the rest of the perimeter unexplored.
campaign-ask-avoid = The sensory cluster warns of an ambush. You may bypass it.
campaign-ask-encounter = Deal with the face-up cards, in any order. An objective can wait for more squads.
campaign-ask-bearer = Choose who carries the artefact.
campaign-ask-identify = Try the artefact now? Some are deadly to the whole squad.
campaign-ask-muster = The Marines attack. Pick the blips that will defend the objective.
campaign-ask-map = Choose which way round the next piece of the map goes, then an outlined place for it.
campaign-ask-entry = Choose where the Marines come in. The target marks the objective.
campaign-ask-defend = Post each blip and teleport cell: pick it and then a place on the map, or drag it.
campaign-ask-unveil = You may reveal an outlined part of the map, with everything in it.
campaign-ask-summon = You may teleport a blip in: pick it, then a marked square of the board or an outlined part of the map.
campaign-ask-teleport = You may teleport a terminator squad from the reserve into the entry zone.
campaign-ask-retire = Choose the box that the blip goes to.
campaign-ask-relieve = Help has come: choose the squad that joins the fight.

campaign-offer-free = Try to free { $subject }
campaign-offer-assist = { $subject } helps
campaign-offer-restore = Restore { $subject }
campaign-offer-purge = Purge { $piece }
campaign-offer-identify = { $piece }: try the artefact
campaign-offer-concede = Concede the battle

## Buying

campaign-force = Your force
campaign-swarm = Your swarm
campaign-points-left = { $count } of { $budget } points left
campaign-buy = Buy
campaign-loadout = Weapon options
campaign-standard = Standard weapons
campaign-models = { $roster }
campaign-pool = The pool
campaign-blank = { $count ->
        [one] One blip to choose
       *[other] { $count } blips to choose
    }
campaign-breed = Add
campaign-fill = Add { $count }
campaign-draw-name = A blip from the pool
campaign-draw = Draw
campaign-speed = Speed
campaign-close = Close
campaign-speed-text = Squares in one advance
campaign-reaction = React
campaign-reaction-text = It reacts on this roll or less
campaign-armour = Armour
campaign-armour-text = The roll that kills it, exposed and in cover
campaign-close-text = Its dice in close combat
campaign-unmanoeuvrable = Unmanoeuvrable
campaign-parries = Parries
campaign-bonus = +{ $count } to the roll for extra actions
campaign-rolled-later = Its weapon is rolled once it is bought.
campaign-snap = Snap shot: { $roll }, range { $range }
campaign-aimed = Aimed shot: { $roll }, range { $range }

## The display and the network

campaign-core = Core
campaign-perimeter = Perimeter
campaign-pile = { $name }: { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
campaign-explore = Turn a card
campaign-clear = Clear it
campaign-duct = Take the duct
campaign-duct-kept = Duct found
campaign-meet = Go on
campaign-storm = Attack
campaign-bypass = Bypass
campaign-barred = Too well held
campaign-move-to = Move to: { $place }
campaign-pool-count = { $count } in the pool
campaign-blip = Blip { $letter }: { $roster }
campaign-teleports = Can teleport
campaign-walks = Cannot teleport

## The roster

campaign-strength = { $count } of { $strength }
campaign-losses = { $count } lost
campaign-squad-lost = Wiped out
campaign-imprisoned = Imprisoned
campaign-captives = Captives of the hive
campaign-profiles = Profiles
campaign-fate-points = { $count } fate
campaign-restorations = Squads that the dermal sphincter can still restore: { $count }

## The hidden map

campaign-stage-muster = Defenders
campaign-stage-map = Map
campaign-stage-entry = Entry
campaign-stage-defend = Posts
campaign-attackers = The attackers
campaign-at-hand = Within reach
campaign-commit-all = All of them
campaign-defenders = The defenders
campaign-tile = { $kit ->
        [sections] Section
       *[geomorphs] Geomorph
    } { $tile }
campaign-turned = Turned { $degrees } degrees
campaign-lay = Lay it at column { $column }, row { $row }
campaign-gate = Entry on the { $side } side of { $tile }
campaign-entry = The Marines’ entry zone
campaign-cell = Teleport cell
campaign-to-post = To post
campaign-summon = Blip { $blip }

## Encounters, and the end of a battle

campaign-continue = Continue
campaign-fate = Fate
campaign-ask-fate = A hero may spend a fate point to turn a die to any face.
campaign-ask-parry = You may parry: pick the enemy’s die to roll again.
campaign-ask-psi = The Librarian may add psi points to his die.
campaign-fate-die = Turn the { $was } into { $face }
campaign-parry-die = Parry the { $value }
campaign-battle-result = { $result ->
        [cleared] The ground is cleared
        [withdrawal] The Marines withdraw
       *[wipe-out] No Marine comes back
    }
campaign-toll = { $seat ->
        [marines] Marine
       *[aliens] Tyranid
    } dead: { $count }
campaign-tale-card-ambush = The scanner fills with contacts, and the walls are suddenly very close.
campaign-tale-card-trap = The floor tenses underfoot.
campaign-tale-card-stranger = Something knocks from inside a sac on the wall. A knife opens it.
campaign-tale-card-artefact = Metal glints in the flesh: the ship swallowed something that it could not digest.
campaign-tale-grabber-slasher = A knot of muscle drops from the ceiling, claw first.
campaign-tale-duct = The floor parts over a shaft that goes a long way down.
campaign-tale-prison = Ribs slide across the passage, ahead and behind.
campaign-tale-digestive-tract = What looked like a doorway has a tongue.
campaign-tale-macrobes = A warm drizzle falls, and starts to eat.
campaign-tale-blinding-light = Every pore in the wall flares white at once.
campaign-tale-mind-slaver = Something small finds the gap under a helmet.
campaign-tale-genestealer = One of the shadows has too many arms.
campaign-tale-flood = A valve opens far ahead, and the passage roars.
campaign-tale-capture = The squad counts off, and comes up one short.
campaign-tale-foot-spiker = A spine of bone waits under the slime.
campaign-tale-cocoon = Threads spray from the wall and harden as they land.
campaign-effect-prison = The squad is held in the reserve until it breaks free. Others that stay there can help.
campaign-effect-flood = The squad is swept back to the reserve, and the passage is blocked.
campaign-effect-capture = The next stranger card will free the captive.
campaign-effect-macrobes = The damage lasts until the squad rests in the reserve.
