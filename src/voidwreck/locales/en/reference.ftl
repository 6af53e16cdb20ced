## The reference

reference-search = Search the rules
reference-part = Rules or units
reference-rules = Text
reference-units = Units
reference-found = { $count ->
        [0] No rule has those words.
        [one] One rule.
       *[other] { $count } rules.
    }
reference-best = Here are the best { $count }.

## A unit’s card

profile-open = Open its card
profile-all = All units
profile-rule = Its rule
profile-points = { $count ->
        [one] 1 point
       *[other] { $count } points
    }
profile-group-marines = Space Marines
profile-group-aliens = { seat-aliens }
profile-group-aliens--modern = Tyranids
profile-group-aliens--crusade = { seat-aliens--crusade }
profile-group-deathwing = { chapter-deathwing }
profile-group-space-wolves = { chapter-space-wolves }
profile-group-grey-knights = { chapter-grey-knights }
profile-group-strangers = Strangers and equipment
profile-group-slaves = Mind slaves
profile-group-imperial = Imperium
profile-group-chaos = { skirmish-faction-chaos }
profile-group-dark-eldar = { skirmish-faction-dark-eldar }
profile-group-orks = { skirmish-faction-orks }
profile-group-genestealers = { skirmish-faction-genestealers }
profile-ap = AP
profile-cost = Its cost in action points
profile-forward = Ahead
profile-backward = Back
profile-sideways = Aside
profile-quarter_turn = Turn 90°
profile-half_turn = Turn 180°
profile-assault = Assault
profile-kills = { $roll }, kills on { $need }+
profile-range = range { $count }
profile-overwatch = overwatch to { $count }
profile-arm-cyclone-krak = Krak missile
profile-arm-cyclone-frag = Frag missile
profile-trait-sealed = Sealed armour
profile-trait-hero = Hero
profile-trait-teleports = Can be teleported
profile-trait-upright = Never goes prone
profile-trait-tethered = Needs a Warrior near for extra actions
profile-trait-pounces = Attacks only by leaping
profile-trait-relentless = Finishes a charge even if killed
profile-trait-no-extra = No extra actions
profile-option = { $weapon_name } (option)
profile-armoury = Buys up to { $count } points from the armoury
profile-against = Odds against
profile-attacking = When it attacks
profile-attacked = When that foe attacks it
profile-shot = { $how ->
        [aimed] { $name }, aimed: kills
        [sustained] { $name }, shot { $number } in a row: kills
       *[plain] { $name }: kills
    }
profile-assault-won = Hand to hand: wins
profile-assault-lost = Hand to hand: loses
profile-assault-won--crusade = Close combat: wins
profile-assault-lost--crusade = Close combat: loses
profile-terms = Exact odds of one attack, face to face in the open. Hand to hand, it has only the weapons that it starts with.
