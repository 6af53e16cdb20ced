# The names of things in Advanced Space Crusade.

## Models

unit-scout = Scout
unit-scout-sergeant = Scout Sergeant
unit-scout-heavy-bolter = Heavy Bolter Scout
unit-marine-sergeant = Marine Sergeant
unit-marine-heavy-bolter = Heavy Bolter Marine
unit-marine-missile-launcher = Missile Marine
unit-marine-heavy-plasma = Heavy Plasma Marine
unit-marine-lascannon = Lascannon Marine
unit-assault-marine = Assault Marine
unit-assault-sergeant = Assault Sergeant
unit-assault-hand-flamer = Hand Flamer Marine
unit-assault-plasma-pistol = Plasma Pistol Marine
unit-terminator-sergeant = Terminator Sergeant
unit-terminator-heavy-flamer = Heavy Flamer Terminator
unit-terminator-lightning-claws = Lightning Claw Terminator
unit-terminator-thunder-hammer = Thunder Hammer Terminator
unit-commander = Commander
unit-squat = Squat
unit-eldar = Eldar
unit-guardsman = Guardsman
unit-ogryn = Ogryn
unit-inquisitor = Inquisitor
unit-warrior-deathspitter = Deathspitter Warrior
unit-warrior-boneswords = Bonesword Warrior
unit-hunter-slayer = Hunter-Slayer
unit-grabber-slasher = Grabber-Slasher
unit-zoat = Zoat
unit-hybrid = Hybrid
unit-hybrid-laspistol = Laspistol Hybrid
unit-hybrid-lasgun = Lasgun Hybrid
unit-hybrid-bolter = Bolter Hybrid
unit-hybrid-autocannon = Autocannon Hybrid
unit-hybrid-missile-launcher = Missile Hybrid
unit-hybrid-beamer = Beamer Hybrid
unit-ork = Ork
unit-gretchin = Gretchin
unit-chaos-marine = Chaos Marine
unit-chaos-commander = Chaos Commander
unit-chaos-heavy-bolter = Heavy Bolter Chaos Marine
unit-cultist = Cultist
unit-assassinator = Assassinator
unit-tentacle = Tentacle

## Weapons

weapon-bolt-pistol = Bolt pistol
weapon-bolt-pistol-veteran = Veteran’s bolt pistol
weapon-bolter = Bolter
weapon-storm-bolter = Storm bolter
weapon-heavy-bolter = Heavy bolter
weapon-hellfire = Hellfire shell
weapon-laspistol = Laspistol
weapon-lasgun = Lasgun
weapon-lascannon = Lascannon
weapon-autocannon = Autocannon
weapon-assault-cannon = Assault cannon
weapon-blunderbuss = Blunderbuss
weapon-hand-flamer = Hand flamer
weapon-heavy-flamer = Heavy flamer
weapon-plasma-pistol = Plasma pistol
weapon-heavy-plasma-gun = Heavy plasma gun
weapon-beamer = Beamer
weapon-missile-launcher = Missile launcher
weapon-frag-missile = Frag missile
weapon-blind-missile = Blind missile
weapon-melta-missile = Melta missile
weapon-launcher = Multi-weapon launcher
weapon-deathspitter = Deathspitter
weapon-fleshborer = Fleshborer
weapon-frag-grenade = Frag grenade
weapon-blind-grenade = Blind grenade
weapon-melta-bomb = Melta bomb
weapon-combat-knife = Combat knife
weapon-chainsword = Chainsword
weapon-power-sword = Power sword
weapon-power-glove = Power glove
weapon-lightning-claws = Lightning claws
weapon-thunder-hammer = Thunder hammer
weapon-storm-shield = Storm shield
weapon-force-sword = Force sword
weapon-club = Club
weapon-boneswords = Boneswords

## Squads

squad-scout-squad = Scout squad
squad-tactical-squad = Tactical squad
squad-assault-squad = Assault squad
squad-devastator-squad = Devastator squad
squad-terminator-squad = Terminator squad
squad-terminator-assault-squad = Terminator assault squad
squad-commander = Commander
squad-librarian = Librarian
squad-chaplain = Chaplain
squad-cultist-squad = Cultist squad
squad-ork-squad = Ork squad
squad-gretchin-squad = Gretchin squad
squad-chaos-squad = Chaos squad
squad-hybrid-squad = Hybrid squad
squad-guardsman-squad = Guardsman squad
squad-squat-squad = Squat squad
squad-eldar-squad = Eldar squad
squad-ogryn-squad = Ogryn

## Exploration cards

card-energy-cortex = Energy cortex
card-energy-cortex-text = Primary objective. Lesser minds faint within 6 squares of it.
card-sensory-cluster = Sensory cluster
card-sensory-cluster-text = Primary objective. Capture it to count the blips in the network and slip past ambushes.
card-respiratory-vent = Respiratory vent
card-respiratory-vent-text = Primary objective. Its whole section is thick with smoke.
card-hive-mind-synapse = Hive mind synapse
card-hive-mind-synapse-text = Secondary objective. Without it, the hive is slower to act and to send reinforcements.
card-dermal-sphincter = Dermal sphincter
card-dermal-sphincter-text = Secondary objective. Capture it to bring two squads back to full strength.
card-teleporter-nexus = Teleporter nexus
card-teleporter-nexus-text = Secondary objective. Without it, no Tyranid can teleport.
card-secondary-text = Secondary objective, with no rule of its own.
card-duct = Duct
card-duct-text = A way down to the core, now or later.
card-passage = Passage
card-passage-text = Nothing stirs. Scouts may push on by one more card.
card-blocked-passage = Blocked passage
card-blocked-passage-text = Clearing it takes this line’s next exploration.
card-ambush = Ambush
card-ambush-text = Whatever waits in this line’s ambush box falls on the recon squad.
card-trap = Trap
card-trap-text = The ship turns on the recon squad.
card-stranger = Stranger
card-stranger-text = A prisoner of the hive, who will join the squad.
card-artefact = Artefact
card-artefact-text = An alien device. Only trying it will tell what it does.

## Traps

trap-grabber-slasher = Grabber-slasher
trap-duct = Hidden duct
trap-prison = Prison
trap-digestive-tract = Digestive tract
trap-macrobes = Digestive macrobes
trap-blinding-light = Blinding light
trap-mind-slaver = Mind-slaver
trap-genestealer = Genestealer
trap-flood = Flood
trap-capture = Capture
trap-foot-spiker = Foot-spiker
trap-cocoon = Cocoon

## Artefacts

artefact-unknown = Unknown artefact
artefact-unknown-text = Nobody knows what it does until it is tried.
artefact-infernal-machine = Infernal machine
artefact-infernal-machine-text = Explodes, killing everything within 8 squares.
artefact-teleporter = Teleporter
artefact-teleporter-text = Jumps its bearer up to 30 squares, at some risk.
artefact-nerve-toxin = Nerve toxin
artefact-nerve-toxin-text = Once, kills everything within 8 squares but Space Marines and those in sealed armour.
artefact-holo-projector = Holo-projector
artefact-holo-projector-text = Casts a decoy that draws fire and dulls reactions.
artefact-phase-shifter = Phase shifter
artefact-phase-shifter-text = Its bearer walks through walls, untouchable until it fails.
artefact-reflector-field = Reflector field
artefact-reflector-field-text = Adds 1 to its bearer’s armour while it is on.
artefact-warp-tunnel = Warp tunnel
artefact-warp-tunnel-text = Swallows its bearer, and any within 6 squares too slow to hold on.
artefact-assassinator = Assassinator
artefact-assassinator-text = A machine that hunts one chosen enemy.
artefact-multi-weapon = Multi-weapon
artefact-multi-weapon-text = Adds a launcher of random missiles to its bearer’s gun.
artefact-daemon-gate = Daemon gate
artefact-daemon-gate-text = Kills its bearer.

## The strategic display and the hive network

line-left = Left flank
line-centre = Centre
line-right = Right flank
box-reserve = Reserve
box-assault = Assault
box-recon = Recon
box-hive = Hive
box-second = Second wave
box-first = First wave
box-ambush = Ambush
box-pool = Pool
box-battle = In battle
box-left-assault = Left assault
box-left-recon = Left recon
box-left-second = Left second wave
box-left-first = Left first wave
box-left-ambush = Left ambush
box-centre-assault = Centre assault
box-centre-recon = Centre recon
box-centre-second = Centre second wave
box-centre-first = Centre first wave
box-centre-ambush = Centre ambush
box-right-assault = Right assault
box-right-recon = Right recon
box-right-second = Right second wave
box-right-first = Right first wave
box-right-ambush = Right ambush

## Afflictions, and what a stranger turns out to be

condition-corroded = Corroded
condition-corroded-text = Armour is 2 lower until the squad rests in the reserve.
condition-fouled = Fouled gun
condition-fouled-text = Cannot shoot until the squad rests in the reserve.
condition-starved = No spare ammunition
condition-starved-text = Cannot reload until the squad rests in the reserve.
condition-stripped = No grenades
condition-stripped-text = Has no grenades until the squad rests in the reserve.
condition-blinded = Blinded
condition-blinded-text = Moves one square a turn and cannot attack or react, until a roll of 12 or a rest in the reserve.
condition-infected = Infected
condition-infected-text = May become a mind slave in any Tyranid turn of a battle.
condition-spiked = Spiked
condition-spiked-text = Speed is 2 lower, and cannot charge.
condition-cocooned = Cocooned
condition-cocooned-text = No extra actions, reaction 3 lower and armour 1 higher, until the squad rests in the reserve.
condition-shaken = Shaken
condition-shaken-text = One action a turn and reaction 4 lower, until it kills an enemy.
condition-cowed = Cowed
condition-cowed-text = Will not close with the enemy until it has killed one.
condition-rooted = Rooted
condition-rooted-text = Stands and fires at the nearest enemy until it kills one.
condition-psyker = Psyker
condition-psyker-text = Reaction is 2 higher.
condition-guide = Guide
condition-guide-text = Knew the map of one battle.
condition-larva = Larva
condition-larva-text = Something lives inside it, and a killing blow will wake it.
condition-weakened = Weakened
condition-weakened-text = Its attack dice are lower, and it may survive further hits.
condition-host = Host
condition-host-text = The larva rules it: slow, unmanoeuvrable and on the Tyranid side.
condition-enslaved = Mind slave
condition-enslaved-text = Fights for the Tyranids.
condition-hasty = Hasty
condition-hasty-text = Never readies a weapon, and takes an extra action whenever there is one.
condition-fierce = Fierce
condition-fierce-text = Adds 1 to its close dice, and must charge when it can.
condition-doomed = Doomed
condition-doomed-text = At its first kill it charges the nearest model, friend or foe, then dies.

## The variants

card-air-vent = Air vent
card-air-vent-text = Primary objective. It counts only if it is captured whole.
squad-hybrid-blip = Hybrid blip
squad-purestrain-four = Four purestrains
squad-purestrain-five = Five purestrains
squad-purestrain-six = Six purestrains
