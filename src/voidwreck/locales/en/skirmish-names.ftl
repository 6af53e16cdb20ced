# The skirmish's names for things.

unit-captain--skirmish = Captain
unit-librarian--skirmish = Librarian
unit-chaplain--skirmish = Chaplain
unit-standard-bearer--skirmish = Standard bearer
unit-lieutenant = Lieutenant
unit-heavy-marine = Heavy Marine
unit-terminator--skirmish = Terminator
unit-chaos-champion = Chaos Champion
unit-chaos-sorcerer = Chaos Sorcerer
unit-daemon = Daemon
unit-chaos-heavy-marine = Chaos Heavy Marine
unit-chaos-terminator = Chaos Terminator
unit-archon = Archon
unit-dracon = Dracon
unit-dark-eldar-warrior = Dark Eldar Warrior
unit-wych = Wych
unit-dark-eldar-gunner = Dark Eldar Gunner
unit-incubus = Incubus
unit-warboss = Warboss
unit-nob = Nob
unit-ork-boy = Ork Boy
unit-ard-boy = ’Ard Boy
unit-ork-gunner = Ork Gunner
unit-mega-nob = Mega Nob
unit-patriarch = Patriarch
unit-brood-leader = Brood Leader
unit-armoured-genestealer = Armoured Genestealer
name-captain--skirmish = Captain { $number }
name-librarian--skirmish = Librarian { $number }
name-chaplain--skirmish = Chaplain { $number }
name-standard-bearer--skirmish = Standard bearer { $number }
name-terminator--skirmish = Terminator { $number }

skirmish-item-close-combat-weapon = Close-combat weapon
skirmish-item-sword = Sword
skirmish-item-power-sword = Power sword
skirmish-item-force-weapon = Force weapon
skirmish-item-power-fist = Power fist
skirmish-item-chainfist = Chainfist
skirmish-item-thunder-hammer = Thunder hammer
skirmish-item-lightning-claw = Lightning claw
skirmish-item-lightning-claws = Pair of lightning claws
skirmish-item-storm-shield = Storm shield
skirmish-item-bolt-pistol = Bolt pistol
skirmish-item-plasma-pistol = Plasma pistol
skirmish-item-bolter = Bolter
skirmish-item-storm-bolter = Storm bolter
skirmish-item-combi-bolter = Combi-bolter
skirmish-item-combi-flamer = Combi-flamer
skirmish-item-combi-melta = Combi-melta
skirmish-item-combi-plasma = Combi-plasma
skirmish-item-combi-grenade = Combi-grenade launcher
skirmish-item-artificer-armour = Artificer armour
skirmish-item-chaos-armour = Chaos armour
skirmish-item-terminator-armour = Terminator armour
skirmish-item-iron-halo = Iron halo
skirmish-item-bionics = Bionics
skirmish-item-master-crafted = Master-crafted weapon
skirmish-item-narthecium = Narthecium
skirmish-item-servo-arm = Servo-arm
skirmish-item-signum = Signum
skirmish-item-spiky-bits = Spiky bits
skirmish-item-sorcerers-scroll = Sorcerer’s scroll
skirmish-item-agoniser = Agoniser
skirmish-item-poisoned-blades = Poisoned blades
skirmish-item-splinter-pistol = Splinter pistol
skirmish-item-punisher = Punisher
skirmish-item-splinter-rifle = Splinter rifle
skirmish-item-shadow-field = Shadow field
skirmish-item-choppa = Choppa
skirmish-item-power-claw = Power claw
skirmish-item-slugga = Slugga
skirmish-item-shoota = Shoota
skirmish-item-big-shoota = Big shoota
skirmish-item-rokkit-launcher = Rokkit launcher
skirmish-item-burna = Burna
skirmish-item-eavy-armour = ’Eavy armour
skirmish-item-cybork-body = Cybork body
skirmish-item-scything-talons = Scything talons
skirmish-item-extended-carapace = Extended carapace
skirmish-item-plasma-gun = Plasma gun
skirmish-item-shotgun = Shotgun
skirmish-item-meltagun = Meltagun
skirmish-item-flamer = Flamer
skirmish-item-heavy-flamer = Heavy flamer
skirmish-item-grenade-launcher = Grenade launcher
skirmish-item-sniper-rifle = Sniper rifle
skirmish-item-heavy-bolter = Heavy bolter
skirmish-item-autocannon = Autocannon
skirmish-item-assault-cannon = Assault cannon
skirmish-item-lascannon = Lascannon
skirmish-item-plasma-cannon = Plasma cannon
skirmish-item-missile-launcher = Missile launcher
skirmish-item-cyclone = Cyclone
skirmish-item-splinter-cannon = Splinter cannon
skirmish-item-shredder = Shredder
skirmish-item-blaster = Blaster
skirmish-item-dark-lance = Dark lance
skirmish-item-rending-claws = Rending claws
skirmish-item-pistol-and-blade = Pistol and blade
skirmish-item-pistol-and-sword = Pistol and sword
skirmish-item-hammer-and-shield = Hammer and shield
skirmish-item-extra-wound = Extra wound
skirmish-item-unarmed = Unarmed
skirmish-item-twin-linked = Twin-linked

# Phrases that other messages quote.
skirmish-gun =
    { skirmish-weapon }{ $mode ->
        [frag] {" "}(frag)
        [krak] {" "}(krak)
        [bolter] {" "}(bolter)
        [flamer] {" "}(flamer)
        [meltagun] {" "}(meltagun)
        [plasma-gun] {" "}(plasma)
        [second] {" "}(second)
       *[only] {""}
    }
skirmish-victim =
    { $thing ->
        [door] a door
        [partition] a partition
       *[model] { $target }
    }
skirmish-team =
    { $seat ->
        [red] the red team
       *[blue] the blue team
    }
skirmish-side =
    { $seat ->
        [red] Red
       *[blue] Blue
    }
skirmish-need =
    { $need ->
        [6] 6
       *[other] { $need }+
    }
skirmish-hits =
    { $count ->
        [0] no hit
        [one] 1 hit
       *[other] { $count } hits
    }
skirmish-now =
    { $result ->
        [hit] a hit
       *[miss] a miss
    }
skirmish-source =
    { $source ->
        [master-crafted] master-crafted
        [spiky-bits] spiky bits
        [signum] signum
       *[twin-linked] twin-linked
    }
skirmish-save-kind =
    { $save ->
        [invulnerable] invulnerable save
        [cover] cover save
        [field] shadow field
       *[armour] armour save
    }
skirmish-faction =
    { $faction ->
        [chaos] { skirmish-faction-chaos }
        [dark-eldar] { skirmish-faction-dark-eldar }
        [orks] { skirmish-faction-orks }
       *[genestealers] { skirmish-faction-genestealers }
    }
skirmish-objective =
    { $objective ->
        [relic] { skirmish-objective-relic }
        [sabotage] { skirmish-objective-sabotage }
       *[breakthrough] { skirmish-objective-breakthrough }
    }

skirmish-faction-chaos = Chaos
skirmish-faction-dark-eldar = Dark Eldar
skirmish-faction-orks = Orks
skirmish-faction-genestealers = Genestealers
skirmish-faction-random = Drawn at random
skirmish-objective-relic = Relics
skirmish-objective-sabotage = Sabotage
skirmish-objective-breakthrough = Breakthrough
skirmish-objective-random = Drawn at random
skirmish-team-spearhead = Spearhead
skirmish-team-pathfinders = Pathfinders
skirmish-role-hq = HQ
skirmish-role-sub-hq = Sub-HQ
skirmish-role-troop = Troops
skirmish-role-elite = Elites
skirmish-class-pistol = Pistol
skirmish-class-rapid-fire = Rapid fire
skirmish-class-assault = Assault
skirmish-class-heavy = Heavy

skirmish-trait-overheat = Overheats on a 1
skirmish-trait-twin-linked = Re-rolls its misses
skirmish-trait-reload = Must be reloaded
skirmish-trait-once = One shot per game
skirmish-trait-flame = Flames on up to 6 squares
skirmish-trait-blast = Blast
skirmish-trait-sniper = Hits on 2+, wounds on 4+
skirmish-trait-parry = Parries
skirmish-trait-power = No armour save
skirmish-trait-slow = Its victim still ripostes
skirmish-trait-stun = Stuns
skirmish-trait-shred = Re-rolls failed wounds
skirmish-trait-chop = Armour saves on 4+ at best
skirmish-trait-rending = A 6 to hit wounds, with no armour save

skirmish-effect-extra-wound = One more wound.
skirmish-effect-storm-shield = A 4+ invulnerable save in close combat.
skirmish-effect-artificer-armour = A 2+ armour save.
skirmish-effect-chaos-armour = A 2+ armour save.
skirmish-effect-terminator-armour = A 2+ armour save, a 5+ invulnerable save and one more attack.
skirmish-effect-iron-halo = A 4+ invulnerable save.
skirmish-effect-bionics = When slain, gets up with one wound on a 6.
skirmish-effect-master-crafted = Once per phase, one weapon re-rolls a miss.
skirmish-effect-narthecium = Once per round, cancels a failed save by the bearer or an adjacent team-mate.
skirmish-effect-servo-arm = One more blow, as a power fist, that hits on 4+.
skirmish-effect-signum = Once per phase, the team re-rolls a missed shot.
skirmish-effect-spiky-bits = Once per phase, re-rolls a miss in close combat.
skirmish-effect-sorcerers-scroll = No effect, as these rules have no psychic powers.
skirmish-effect-shadow-field = A 2+ invulnerable save, lost when it first fails.
skirmish-effect-eavy-armour = A 4+ armour save.
skirmish-effect-cybork-body = A 5+ invulnerable save.
skirmish-effect-scything-talons = One more attack.
skirmish-effect-extended-carapace = A 4+ armour save.

seat-red = Red team
seat-blue = Blue team
seat-enemy = Enemies
phase-event = Event phase
phase-imperial = Imperial phase
phase-enemy = Enemy phase
marker-empty = Needs reloading
marker-engaged = Engaged

action-rapid-fire = Rapid fire
action-split = Split the attack
action-disengage = Disengage
action-take-relic = Take the relic
action-pass-relic = Pass the relic
action-zone = Entry zone
action-field = Field this group
action-cover = Cover
action-fire = Fire
action-strike = Strike
action-parry = Parry
action-assault--skirmish = Attack
action-use-console--skirmish = Work the console
odds-hurt = Wound
odds-jam = Jam
odds-stray = Go astray
odds-overheat = Overheat

goal-skirmish-relic = Bring { $total } relics back to your entry zone: { $done } so far
goal-skirmish-sabotage = Work all { $total } consoles: { $done } so far
goal-skirmish-breakthrough = Get { $total } models out by your rival’s entry zone: { $done } so far

order-skirmish-reroll = Re-rolls
order-skirmish-reroll-auto = Re-roll every miss I can
order-skirmish-reroll-ask = Ask me
order-skirmish-parry = Parries
order-skirmish-parry-auto = Parry the first hit
order-skirmish-parry-ask = Ask me
order-skirmish-riposte = Ripostes and parting attacks
order-skirmish-riposte-auto = Best weapon, strongest first
order-skirmish-riposte-ask = Ask me
order-skirmish-overwatch = Overwatch shots
order-skirmish-overwatch-auto = Best safe shot first
order-skirmish-overwatch-ask = Ask me
order-skirmish-area = Flames and blasts
order-skirmish-area-auto = Catch every hostile model I safely can
order-skirmish-area-ask = Ask me
order-skirmish-face = Facing
order-skirmish-face-auto = Face the nearest foe
order-skirmish-face-ask = Ask me
order-skirmish-expose = Order of revealed blips
order-skirmish-expose-auto = As they come
order-skirmish-expose-ask = Ask me
order-skirmish-place = Placing revealed enemies
order-skirmish-place-auto = Close to their quarry
order-skirmish-place-ask = Ask me
order-skirmish-blip = Placing blips at set-up
order-skirmish-blip-auto = Spread them for me
order-skirmish-blip-ask = Ask me

# These name the argument of the message that quotes them.
skirmish-weapon =
    { $weapon ->
        [close-combat-weapon] { skirmish-item-close-combat-weapon }
        [sword] { skirmish-item-sword }
        [power-sword] { skirmish-item-power-sword }
        [force-weapon] { skirmish-item-force-weapon }
        [power-fist] { skirmish-item-power-fist }
        [chainfist] { skirmish-item-chainfist }
        [thunder-hammer] { skirmish-item-thunder-hammer }
        [lightning-claw] { skirmish-item-lightning-claw }
        [lightning-claws] { skirmish-item-lightning-claws }
        [storm-shield] { skirmish-item-storm-shield }
        [bolt-pistol] { skirmish-item-bolt-pistol }
        [plasma-pistol] { skirmish-item-plasma-pistol }
        [bolter] { skirmish-item-bolter }
        [storm-bolter] { skirmish-item-storm-bolter }
        [combi-bolter] { skirmish-item-combi-bolter }
        [combi-flamer] { skirmish-item-combi-flamer }
        [combi-melta] { skirmish-item-combi-melta }
        [combi-plasma] { skirmish-item-combi-plasma }
        [combi-grenade] { skirmish-item-combi-grenade }
        [artificer-armour] { skirmish-item-artificer-armour }
        [chaos-armour] { skirmish-item-chaos-armour }
        [terminator-armour] { skirmish-item-terminator-armour }
        [iron-halo] { skirmish-item-iron-halo }
        [bionics] { skirmish-item-bionics }
        [master-crafted] { skirmish-item-master-crafted }
        [narthecium] { skirmish-item-narthecium }
        [servo-arm] { skirmish-item-servo-arm }
        [signum] { skirmish-item-signum }
        [spiky-bits] { skirmish-item-spiky-bits }
        [sorcerers-scroll] { skirmish-item-sorcerers-scroll }
        [agoniser] { skirmish-item-agoniser }
        [poisoned-blades] { skirmish-item-poisoned-blades }
        [splinter-pistol] { skirmish-item-splinter-pistol }
        [punisher] { skirmish-item-punisher }
        [splinter-rifle] { skirmish-item-splinter-rifle }
        [shadow-field] { skirmish-item-shadow-field }
        [choppa] { skirmish-item-choppa }
        [power-claw] { skirmish-item-power-claw }
        [slugga] { skirmish-item-slugga }
        [shoota] { skirmish-item-shoota }
        [big-shoota] { skirmish-item-big-shoota }
        [rokkit-launcher] { skirmish-item-rokkit-launcher }
        [burna] { skirmish-item-burna }
        [eavy-armour] { skirmish-item-eavy-armour }
        [cybork-body] { skirmish-item-cybork-body }
        [scything-talons] { skirmish-item-scything-talons }
        [extended-carapace] { skirmish-item-extended-carapace }
        [plasma-gun] { skirmish-item-plasma-gun }
        [shotgun] { skirmish-item-shotgun }
        [meltagun] { skirmish-item-meltagun }
        [flamer] { skirmish-item-flamer }
        [heavy-flamer] { skirmish-item-heavy-flamer }
        [grenade-launcher] { skirmish-item-grenade-launcher }
        [sniper-rifle] { skirmish-item-sniper-rifle }
        [heavy-bolter] { skirmish-item-heavy-bolter }
        [autocannon] { skirmish-item-autocannon }
        [assault-cannon] { skirmish-item-assault-cannon }
        [lascannon] { skirmish-item-lascannon }
        [plasma-cannon] { skirmish-item-plasma-cannon }
        [missile-launcher] { skirmish-item-missile-launcher }
        [cyclone] { skirmish-item-cyclone }
        [splinter-cannon] { skirmish-item-splinter-cannon }
        [shredder] { skirmish-item-shredder }
        [blaster] { skirmish-item-blaster }
        [dark-lance] { skirmish-item-dark-lance }
        [rending-claws] { skirmish-item-rending-claws }
        [pistol-and-blade] { skirmish-item-pistol-and-blade }
        [pistol-and-sword] { skirmish-item-pistol-and-sword }
        [hammer-and-shield] { skirmish-item-hammer-and-shield }
        [extra-wound] { skirmish-item-extra-wound }
        [unarmed] { skirmish-item-unarmed }
        [twin-linked] { skirmish-item-twin-linked }
       *[other] { $weapon }
    }
skirmish-unit =
    { $unit ->
        [captain] Captain
        [librarian] Librarian
        [chaplain] Chaplain
        [techmarine] Techmarine
        [apothecary] Apothecary
        [standard-bearer] Standard bearer
        [lieutenant] Lieutenant
        [marine] Marine
        [scout] Scout
        [heavy-marine] Heavy Marine
        [terminator] Terminator
        [chaos-champion] Chaos Champion
        [chaos-sorcerer] Chaos Sorcerer
        [chaos-marine] Chaos Marine
        [daemon] Daemon
        [chaos-heavy-marine] Chaos Heavy Marine
        [chaos-terminator] Chaos Terminator
        [archon] Archon
        [dracon] Dracon
        [dark-eldar-warrior] Dark Eldar Warrior
        [wych] Wych
        [dark-eldar-gunner] Dark Eldar Gunner
        [incubus] Incubus
        [warboss] Warboss
        [nob] Nob
        [ork-boy] Ork Boy
        [ard-boy] ’Ard Boy
        [ork-gunner] Ork Gunner
        [mega-nob] Mega Nob
        [patriarch] Patriarch
        [brood-leader] Brood Leader
        [genestealer] Genestealer
        [armoured-genestealer] Armoured Genestealer
       *[other] { $unit }
    }
