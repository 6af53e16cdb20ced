# The skirmish's names for things.

unit-captain--skirmish = Capitaine
unit-librarian--skirmish = Archiviste
unit-chaplain--skirmish = Chapelain
unit-standard-bearer--skirmish = Porte-bannière
unit-lieutenant = Lieutenant
unit-heavy-marine = Marine à arme lourde
unit-terminator--skirmish = Terminator
unit-chaos-champion = Champion du Chaos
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

skirmish-item-close-combat-weapon = Arme de corps à corps
skirmish-item-sword = Épée
skirmish-item-power-sword = Épée énergétique
skirmish-item-force-weapon = Arme de force
skirmish-item-power-fist = Gantelet énergétique
skirmish-item-chainfist = Poing tronçonneur
skirmish-item-thunder-hammer = Marteau Tonnerre
skirmish-item-lightning-claw = Griffe éclair
skirmish-item-lightning-claws = Paire de griffes énergétiques
skirmish-item-storm-shield = Bouclier Tempête
skirmish-item-bolt-pistol = Pistolet bolter
skirmish-item-plasma-pistol = Pistolet à plasma
skirmish-item-bolter = Bolter
skirmish-item-storm-bolter = Fulgurant
skirmish-item-combi-bolter = Bolter jumelé
skirmish-item-combi-flamer = Combi-lance-flammes
skirmish-item-combi-melta = Combi-fuseur
skirmish-item-combi-plasma = Combi-plasma
skirmish-item-combi-grenade = Combi-lance-grenades
skirmish-item-artificer-armour = Armure d’artificier
skirmish-item-chaos-armour = Armure du Chaos
skirmish-item-terminator-armour = Armure Terminator
skirmish-item-iron-halo = Halo de fer
skirmish-item-bionics = Bioniques
skirmish-item-master-crafted = Arme de maître
skirmish-item-narthecium = Narthécium
skirmish-item-servo-arm = Servo-bras
skirmish-item-signum = Signum
skirmish-item-spiky-bits = Pointes d’ornement
skirmish-item-sorcerers-scroll = Parchemin de sorcier
skirmish-item-agoniser = Neurocide
skirmish-item-poisoned-blades = Lames empoisonnées
skirmish-item-splinter-pistol = Pistolet éclateur
skirmish-item-punisher = Bourreau
skirmish-item-splinter-rifle = Fusil éclateur
skirmish-item-shadow-field = Champ d’ombre
skirmish-item-choppa = Kikoup’
skirmish-item-power-claw = Pince énergétique
skirmish-item-slugga = Automatik’
skirmish-item-shoota = Fling’
skirmish-item-big-shoota = Gros fling’
skirmish-item-rokkit-launcher = Lance-rokettes
skirmish-item-burna = Krameur
skirmish-item-eavy-armour = Armure lourde
skirmish-item-cybork-body = Corps cybork
skirmish-item-scything-talons = Griffes tranchantes
skirmish-item-extended-carapace = Carapace renforcée
skirmish-item-plasma-gun = Lance-plasma
skirmish-item-shotgun = Fusil
skirmish-item-meltagun = Fuseur
skirmish-item-flamer = Lance-flammes
skirmish-item-heavy-flamer = Lance-flammes lourd
skirmish-item-grenade-launcher = Lance-grenades
skirmish-item-sniper-rifle = Fusil de sniper
skirmish-item-heavy-bolter = Bolter lourd
skirmish-item-autocannon = Autocanon
skirmish-item-assault-cannon = Canon d’assaut
skirmish-item-lascannon = Canon laser
skirmish-item-plasma-cannon = Lance-plasma lourd
skirmish-item-missile-launcher = Lance-missiles
skirmish-item-cyclone = Cyclone
skirmish-item-splinter-cannon = Canon éclateur
skirmish-item-shredder = Lacérateur
skirmish-item-blaster = Disloqueur
skirmish-item-dark-lance = Lance des ténèbres
skirmish-item-rending-claws = Griffes perforantes
skirmish-item-pistol-and-blade = Pistolet et lame
skirmish-item-pistol-and-sword = Pistolet et épée
skirmish-item-hammer-and-shield = Marteau et bouclier
skirmish-item-extra-wound = Point de vie supplémentaire
skirmish-item-unarmed = Mains nues
skirmish-item-twin-linked = Arme jumelée

# Phrases that other messages quote.
skirmish-gun =
    { skirmish-weapon }{ $mode ->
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
skirmish-faction-random = Tirée au sort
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
skirmish-class-pistol = Pistolet
skirmish-class-rapid-fire = Tir rapide
skirmish-class-assault = Assaut
skirmish-class-heavy = Lourde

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
skirmish-trait-stun = Sonne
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
        [captain] Capitaine
        [librarian] Archiviste
        [chaplain] Chapelain
        [techmarine] Techmarine
        [apothecary] Apothicaire
        [standard-bearer] Porte-bannière
        [lieutenant] Lieutenant
        [marine] Marine
        [scout] Scout
        [heavy-marine] Marine à arme lourde
        [terminator] Terminator
        [chaos-champion] Champion du Chaos
        [chaos-sorcerer] Sorcier du Chaos
        [chaos-marine] Marine du Chaos
        [daemon] Démon
        [chaos-heavy-marine] Marine du Chaos à arme lourde
        [chaos-terminator] Terminator du Chaos
        [archon] Archonte
        [dracon] Dracon
        [dark-eldar-warrior] Guerrier eldar noir
        [wych] Céraste
        [dark-eldar-gunner] Artilleur eldar noir
        [incubus] Incube
        [warboss] Big boss
        [nob] Nob
        [ork-boy] Boy ork
        [ard-boy] Dur à kuir’
        [ork-gunner] Artilleur ork
        [mega-nob] Méganob
        [patriarch] Patriarche
        [brood-leader] Chef de couvée
        [genestealer] Genestealer
        [armoured-genestealer] Genestealer cuirassé
       *[other] { $unit }
    }
