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

weapon-close-combat-weapon = Close-combat weapon
weapon-sword = Sword
weapon-power-sword--skirmish = Power sword
weapon-force-weapon = Force weapon
weapon-power-fist = Power fist
weapon-chainfist = Chainfist
weapon-lightning-claw = Lightning claw
weapon-lightning-claws--skirmish = Pair of lightning claws
weapon-combi-bolter = Combi-bolter
weapon-combi-flamer = Combi-flamer
weapon-combi-melta = Combi-melta
weapon-combi-plasma = Combi-plasma
weapon-combi-grenade = Combi-grenade launcher
weapon-artificer-armour = Artificer armour
weapon-chaos-armour = Chaos armour
weapon-terminator-armour = Terminator armour
weapon-iron-halo = Iron halo
weapon-bionics = Bionics
weapon-master-crafted = Master-crafted weapon
weapon-narthecium = Narthecium
weapon-servo-arm = Servo-arm
weapon-signum = Signum
weapon-spiky-bits = Spiky bits
weapon-sorcerers-scroll = Sorcerer’s scroll
weapon-agoniser = Agoniser
weapon-poisoned-blades = Poisoned blades
weapon-splinter-pistol = Splinter pistol
weapon-punisher = Punisher
weapon-splinter-rifle = Splinter rifle
weapon-shadow-field = Shadow field
weapon-choppa = Choppa
weapon-power-claw = Power claw
weapon-slugga = Slugga
weapon-shoota = Shoota
weapon-big-shoota = Big shoota
weapon-rokkit-launcher = Rokkit launcher
weapon-burna = Burna
weapon-eavy-armour = ’Eavy armour
weapon-cybork-body = Cybork body
weapon-scything-talons = Scything talons
weapon-extended-carapace = Extended carapace
weapon-plasma-gun = Plasma gun
weapon-shotgun = Shotgun
weapon-meltagun = Meltagun
weapon-flamer = Flamer
weapon-grenade-launcher = Grenade launcher
weapon-sniper-rifle = Sniper rifle
weapon-plasma-cannon = Plasma cannon
weapon-cyclone = Cyclone
weapon-splinter-cannon = Splinter cannon
weapon-shredder = Shredder
weapon-blaster = Blaster
weapon-dark-lance = Dark lance
weapon-rending-claws = Rending claws
weapon-pistol-and-blade = Pistol and blade
weapon-pistol-and-sword = Pistol and sword
weapon-hammer-and-shield = Hammer and shield
weapon-extra-wound = Extra wound
weapon-unarmed = Unarmed
weapon-twin-linked = Twin-linked

# Phrases that other messages quote.
skirmish-gun =
    { $weapon_name }{ $mode ->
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

skirmish-unit =
    { $unit ->
        [captain] { unit-captain--skirmish }
        [librarian] { unit-librarian--skirmish }
        [chaplain] { unit-chaplain--skirmish }
        [standard-bearer] { unit-standard-bearer--skirmish }
        [terminator] { unit-terminator--skirmish }
       *[other] { $unit_name }
    }
