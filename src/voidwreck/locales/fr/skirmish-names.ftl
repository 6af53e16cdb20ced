# The skirmish's names for things.

unit-captain--skirmish = Capitaine
unit-librarian--skirmish = Archiviste
unit-chaplain--skirmish = Chapelain
unit-standard-bearer--skirmish = Porte-bannière
unit-lieutenant = Chef de peloton
unit-heavy-marine = Marine à arme lourde
unit-terminator--skirmish = Terminator
unit-chaos-champion = Grand champion du Chaos
unit-chaos-sorcerer = Sorcier du Chaos
unit-daemon = Démon
unit-chaos-heavy-marine = Marine du Chaos à arme lourde
unit-chaos-terminator = Terminator du Chaos
unit-archon = Archonte
unit-dracon = Dracon
unit-dark-eldar-warrior = Guerrier eldar noir
unit-wych = Céraste
unit-dark-eldar-gunner = Artilleur eldar noir
unit-incubus = Incube
unit-warboss = Big boss
unit-nob = Nob
unit-ork-boy = Boy ork
unit-ard-boy = Dur à kuir’
unit-ork-gunner = Artilleur ork
unit-mega-nob = Méganob
unit-patriarch = Patriarche
unit-brood-leader = Chef de couvée
unit-armoured-genestealer = Genestealer cuirassé
name-captain--skirmish = Capitaine { $number }
name-librarian--skirmish = Archiviste { $number }
name-chaplain--skirmish = Chapelain { $number }
name-standard-bearer--skirmish = Porte-bannière { $number }
name-terminator--skirmish = Terminator { $number }

weapon-close-combat-weapon = Arme de corps à corps
weapon-sword = Épée
weapon-power-sword--skirmish = Épée énergétique
weapon-force-weapon = Arme de force
weapon-power-fist = Gantelet énergétique
weapon-chainfist = Poing tronçonneur
weapon-lightning-claw = Griffe éclair
weapon-lightning-claws--skirmish = Paire de griffes énergétiques
weapon-combi-bolter = Bolter jumelé
weapon-combi-flamer = Combi-lance-flammes
weapon-combi-melta = Combi-fuseur
weapon-combi-plasma = Combi-plasma
weapon-combi-grenade = Combi-lance-grenades
weapon-artificer-armour = Armure d’artificier
weapon-chaos-armour = Armure du Chaos
weapon-terminator-armour = Armure Terminator
weapon-iron-halo = Halo de fer
weapon-bionics = Bioniques
weapon-master-crafted = Arme de maître
weapon-narthecium = Narthécium
weapon-servo-arm = Servo-bras
weapon-signum = Signum
weapon-spiky-bits = Pointes d’ornement
weapon-sorcerers-scroll = Parchemin de sorcier
weapon-agoniser = Neurocide
weapon-poisoned-blades = Lames empoisonnées
weapon-splinter-pistol = Pistolet éclateur
weapon-punisher = Bourreau
weapon-splinter-rifle = Fusil éclateur
weapon-shadow-field = Champ d’ombre
weapon-choppa = Kikoup’
weapon-power-claw = Pince énergétique
weapon-slugga = Automatik’
weapon-shoota = Fling’
weapon-big-shoota = Gros fling’
weapon-rokkit-launcher = Lance-rokettes
weapon-burna = Krameur
weapon-eavy-armour = Armure lourde
weapon-cybork-body = Corps cybork
weapon-scything-talons = Griffes tranchantes
weapon-extended-carapace = Carapace renforcée
weapon-plasma-gun = Lance-plasma
weapon-shotgun = Fusil
weapon-meltagun = Fuseur
weapon-flamer = Lance-flammes
weapon-grenade-launcher = Lance-grenades
weapon-sniper-rifle = Fusil de sniper
weapon-plasma-cannon = Lance-plasma lourd
weapon-cyclone = Lance-missiles Cyclone
weapon-splinter-cannon = Canon éclateur
weapon-shredder = Lacérateur
weapon-blaster = Disloqueur
weapon-dark-lance = Lance des ténèbres
weapon-rending-claws = Griffes perforantes
weapon-pistol-and-blade = Pistolet et arme de corps à corps
weapon-pistol-and-sword = Pistolet et épée
weapon-hammer-and-shield = Marteau et bouclier
weapon-extra-wound = Point de vie supplémentaire
weapon-unarmed = Mains nues
weapon-twin-linked = Arme jumelée

# Phrases that other messages quote.
skirmish-gun =
    { $weapon_name }{ $mode ->
        [frag] {" "}(frag)
        [krak] {" "}(antichar)
        [bolter] {" "}(bolter)
        [flamer] {" "}(lance-flammes)
        [meltagun] {" "}(fuseur)
        [plasma-gun] {" "}(plasma)
        [second] {" "}(second)
       *[only] {""}
    }
skirmish-victim =
    { $thing ->
        [door] une porte
        [partition] une cloison
       *[model] { $target }
    }
skirmish-team =
    { $seat ->
        [red] l’équipe rouge
       *[blue] l’équipe bleue
    }
skirmish-side =
    { $seat ->
        [red] Rouge
       *[blue] Bleu
    }
skirmish-need =
    { $need ->
        [6] 6
       *[other] { $need }+
    }
skirmish-hits =
    { $count ->
        [0] aucune touche
        [one] 1 touche
       *[other] { $count } touches
    }
skirmish-now =
    { $result ->
        [hit] touché
       *[miss] raté
    }
skirmish-source =
    { $source ->
        [master-crafted] arme de maître
        [spiky-bits] pointes d’ornement
        [signum] signum
       *[twin-linked] arme jumelée
    }
skirmish-save-kind =
    { $save ->
        [invulnerable] sauvegarde invulnérable
        [cover] sauvegarde de couvert
        [field] champ d’ombre
       *[armour] sauvegarde d’armure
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
skirmish-faction-dark-eldar = Eldars noirs
skirmish-faction-orks = Orks
skirmish-faction-genestealers = Genestealers
skirmish-faction-random = Tiré au sort
skirmish-objective-relic = Reliques
skirmish-objective-sabotage = Sabotage
skirmish-objective-breakthrough = Percée
skirmish-objective-random = Tiré au sort
skirmish-team-spearhead = Fer de lance
skirmish-team-pathfinders = Éclaireurs
skirmish-role-hq = QG
skirmish-role-sub-hq = QG subalterne
skirmish-role-troop = Troupes de base
skirmish-role-elite = Élites
skirmish-trait-overheat = Surchauffe sur un 1
skirmish-trait-twin-linked = Relance ses tirs ratés
skirmish-trait-reload = Doit être rechargée
skirmish-trait-once = Un seul tir par partie
skirmish-trait-flame = Souffle sur 6 cases au plus
skirmish-trait-blast = Gabarit
skirmish-trait-sniper = Touche sur 2+, blesse sur 4+
skirmish-trait-parry = Parade
skirmish-trait-power = Pas de sauvegarde d’armure
skirmish-trait-slow = Sa victime riposte quand même
skirmish-trait-stun = Sonne sa victime
skirmish-trait-shred = Relance les jets pour blesser ratés
skirmish-trait-chop = Sauvegarde d’armure de 4+ au mieux
skirmish-trait-rending = Un 6 pour toucher blesse, sans sauvegarde d’armure

skirmish-effect-extra-wound = Un point de vie de plus.
skirmish-effect-storm-shield = Sauvegarde invulnérable de 4+ au corps à corps.
skirmish-effect-artificer-armour = Sauvegarde d’armure de 2+.
skirmish-effect-chaos-armour = Sauvegarde d’armure de 2+.
skirmish-effect-terminator-armour = Sauvegarde d’armure de 2+, invulnérable de 5+ et une attaque de plus.
skirmish-effect-iron-halo = Sauvegarde invulnérable de 4+.
skirmish-effect-bionics = Une fois tué, se relève avec un point de vie sur un 6.
skirmish-effect-master-crafted = Une fois par phase, une arme relance un jet pour toucher raté.
skirmish-effect-narthecium = Une fois par tour, annule une sauvegarde ratée du porteur ou d’un équipier adjacent.
skirmish-effect-servo-arm = Un coup de gantelet énergétique en plus, qui touche sur 4+.
skirmish-effect-signum = Une fois par phase, l’équipe relance un tir raté.
skirmish-effect-spiky-bits = Une fois par phase, relance un coup raté au corps à corps.
skirmish-effect-sorcerers-scroll = Sans effet, ces règles n’ayant pas de pouvoirs psychiques.
skirmish-effect-shadow-field = Sauvegarde invulnérable de 2+, perdue au premier échec.
skirmish-effect-eavy-armour = Sauvegarde d’armure de 4+.
skirmish-effect-cybork-body = Sauvegarde invulnérable de 5+.
skirmish-effect-scything-talons = Une attaque de plus.
skirmish-effect-extended-carapace = Sauvegarde d’armure de 4+.

seat-red = Équipe rouge
seat-blue = Équipe bleue
seat-enemy = Ennemis
phase-event = Événements
phase-imperial = Phase impériale
phase-enemy = Phase adverse
marker-empty = À recharger
marker-engaged = Engagé

action-rapid-fire = Tir rapide
action-split = Répartir l’attaque
action-disengage = Se désengager
action-take-relic = Prendre la relique
action-pass-relic = Passer la relique
action-zone = Zone d’entrée
action-field = Aligner ce groupe
action-cover = Couvrir
action-fire = Tirer
action-strike = Frapper
action-parry = Parer
action-assault--skirmish = Attaquer
action-use-console--skirmish = Saboter la console
odds-hurt = Blesser
odds-jam = Enrayement
odds-stray = Tir perdu
odds-overheat = Surchauffe

goal-skirmish-relic = Rapporter { $total } reliques dans votre zone d’entrée : { $done } pour l’instant
goal-skirmish-sabotage = Saboter les { $total } consoles : { $done } pour l’instant
goal-skirmish-breakthrough = Sortir { $total } figurines par la zone d’entrée rivale : { $done } pour l’instant

order-skirmish-reroll = Relances
order-skirmish-reroll-auto = Relancer dès que possible
order-skirmish-reroll-ask = Me demander
order-skirmish-parry = Parades
order-skirmish-parry-auto = Parer la première touche
order-skirmish-parry-ask = Me demander
order-skirmish-riposte = Ripostes et attaques de désengagement
order-skirmish-riposte-auto = Meilleure arme, le plus fort d’abord
order-skirmish-riposte-ask = Me demander
order-skirmish-overwatch = Tirs en état d’alerte
order-skirmish-overwatch-auto = Le meilleur tir sans risque d’abord
order-skirmish-overwatch-ask = Me demander
order-skirmish-area = Souffles et gabarits
order-skirmish-area-auto = Toucher tous les adversaires possibles sans risque
order-skirmish-area-ask = Me demander
order-skirmish-face = Orientation
order-skirmish-face-auto = Faire face à l’adversaire le plus proche
order-skirmish-face-ask = Me demander
order-skirmish-expose = Ordre des blips révélés
order-skirmish-expose-auto = Comme ils viennent
order-skirmish-expose-ask = Me demander
order-skirmish-place = Placement des ennemis révélés
order-skirmish-place-auto = Près de leur proie
order-skirmish-place-ask = Me demander
order-skirmish-blip = Placement initial des blips
order-skirmish-blip-auto = Les répartir pour moi
order-skirmish-blip-ask = Me demander

skirmish-unit =
    { $unit ->
        [captain] { unit-captain--skirmish }
        [librarian] { unit-librarian--skirmish }
        [chaplain] { unit-chaplain--skirmish }
        [standard-bearer] { unit-standard-bearer--skirmish }
        [terminator] { unit-terminator--skirmish }
       *[other] { $unit_name }
    }
