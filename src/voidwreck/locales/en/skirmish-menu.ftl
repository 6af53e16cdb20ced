## Agreeing a skirmish

ui-legend-objective = Objective
ui-legend-partition = Partition
ui-zone-deploy--skirmish = Entry zones
ui-goals--skirmish = { $count ->
        [0] The objective is drawn at random
       *[other] Both teams race to
    }
ui-goal-skirmish-relic = Bring { $total } relics back to their entry zone
ui-goal-skirmish-sabotage = Work all { $total } consoles
ui-goal-skirmish-breakthrough = Get { $total } models out by the rival’s entry zone
ui-mode-shared-hint--skirmish = Take turns on this screen. Nothing is secret.
skirmish-terms-budget = Points
skirmish-terms-faction = Enemy
skirmish-terms-objective = Objective
skirmish-terms-joker = A 0 blip is
skirmish-terms-joker-value = { $value ->
        [0] A ghost
       *[other] A joker, worth { $value }
    }
skirmish-terms-events = Random events
skirmish-terms-delegate = The computer runs all the enemies

## The builders

builder-name--skirmish = { $kind ->
        [team] Save this team as
       *[roster] Save this roster as
    }
builder-load-label--skirmish = Load { $name }
builder-saved-none--skirmish = Nothing saved yet. What you save can be loaded on any map.
builder-legal--skirmish = Both teams and the roster are legal.
builder-reset--skirmish = Back to the ready-made list
skirmish-build-roster = Blip roster
skirmish-build-own = Your own
skirmish-build-sealed = Built in private, and shown when the game starts
skirmish-build-unseal = Open the list
skirmish-build-unseal-warning = { $seat ->
        [red] Only Red
       *[blue] Only Blue
    } may see this team before the game starts. The other player looks away.
skirmish-build-ready = Ready-made
skirmish-build-random = Name an enemy to write it
builder-page-force--skirmish = List
builder-page-recruit = Recruit
builder-page-equip = Equip
builder-page-saved--skirmish = Load and save
skirmish-build-points = { $points } of { $most } pts
skirmish-build-models = { $count ->
        [one] { $count } model
       *[other] { $count } models
    }
skirmish-build-group = Blip worth { $value }
skirmish-build-blips = { $count } in the set
skirmish-build-add-group = Add a group for a blip worth
skirmish-build-remove-group = Remove this group
builder-squad-empty--skirmish = Nobody yet. Recruit a model.
skirmish-build-nothing = This model has nothing to buy.
skirmish-build-armoury = Armoury: { $points } of { $most } pts
skirmish-build-second = Buy a second: { $weapon_name }
skirmish-build-crafted = Master-crafted
skirmish-build-shelf-guns = Guns
skirmish-build-shelf-blades = Close combat
skirmish-build-shelf-gear = Armour and wargear
skirmish-build-shelf-options = Options

## Profiles

skirmish-stat-ws = WS
skirmish-stat-bs = BS
skirmish-stat-s = S
skirmish-stat-t = T
skirmish-stat-w = W
skirmish-stat-a = A
skirmish-stat-save = Save
skirmish-stat-ap = AP
skirmish-stat-ws-text = Weapon skill
skirmish-stat-bs-text = Ballistic skill
skirmish-stat-s-text = Strength
skirmish-stat-t-text = Toughness
skirmish-stat-w-text = Wounds
skirmish-stat-a-text = Attacks
skirmish-stat-save-text = Armour save, then any invulnerable save (++)
skirmish-stat-ap-text = Action points
skirmish-gun-range = range { $count }
skirmish-gun-strength = S{ $count }
skirmish-gun-pierce = Pierce { $count }
skirmish-gun-dice = { $count } dice
skirmish-gun-rapid = rapid fire { $count } AP
skirmish-gun-mode = { $mode ->
        [frag] Frag:
        [krak] Krak:
       *[other] { $weapon_name }:
    }
skirmish-blade-wounds = wounds on { $count }+
skirmish-dodge = A { $count }+ invulnerable save in close combat.
builder-price--skirmish = { $count ->
        [one] { $count } pt
       *[other] { $count } pts
    }
