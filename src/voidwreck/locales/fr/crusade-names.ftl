# The names of things in Advanced Space Crusade.

## Models

unit-scout = Scout
unit-scout-sergeant = Sergent scout
unit-scout-heavy-bolter = Scout au bolter lourd
unit-marine-sergeant = Sergent marine
unit-marine-heavy-bolter = Marine au bolter lourd
unit-marine-missile-launcher = Marine au lance-missiles
unit-marine-heavy-plasma = Marine au plasma lourd
unit-marine-lascannon = Marine au canon laser
unit-assault-marine = Marine d’assaut
unit-assault-sergeant = Sergent d’assaut
unit-assault-hand-flamer = Marine au lance-flammes de poing
unit-assault-plasma-pistol = Marine au pistolet à plasma
unit-terminator-sergeant = Sergent terminator
unit-terminator-heavy-flamer = Terminator au lance-flammes lourd
unit-terminator-lightning-claws = Terminator aux griffes éclair
unit-terminator-thunder-hammer = Terminator au marteau tonnerre
unit-commander = Commandant
unit-squat = Squat
unit-eldar = Eldar
unit-guardsman = Garde impérial
unit-ogryn = Ogryn
unit-inquisitor = Inquisiteur
unit-warrior-deathspitter = Guerrier au deathspitter
unit-warrior-boneswords = Guerrier aux boneswords
unit-hunter-slayer = Hunter-slayer
unit-grabber-slasher = Grabber-slasher
unit-zoat = Zoat
unit-hybrid = Hybride
unit-hybrid-laspistol = Hybride au pistolet laser
unit-hybrid-lasgun = Hybride au lasgun
unit-hybrid-bolter = Hybride au bolter
unit-hybrid-autocannon = Hybride à l’autocanon
unit-hybrid-missile-launcher = Hybride au lance-missiles
unit-hybrid-beamer = Hybride au beamer
unit-ork = Ork
unit-gretchin = Gretchin
unit-chaos-marine = Marine du Chaos
unit-chaos-commander = Commandant du Chaos
unit-chaos-heavy-bolter = Marine du Chaos au bolter lourd
unit-cultist = Cultiste
unit-assassinator = Assassinator
unit-tentacle = Tentacule

## Weapons

weapon-bolt-pistol = Pistolet bolter
weapon-bolt-pistol-veteran = Pistolet bolter de vétéran
weapon-bolter = Bolter
weapon-storm-bolter = Fulgurant
weapon-heavy-bolter = Bolter lourd
weapon-hellfire = Obus hellfire
weapon-laspistol = Pistolet laser
weapon-lasgun = Lasgun
weapon-lascannon = Canon laser
weapon-autocannon = Autocanon
weapon-assault-cannon = Canon d’assaut
weapon-blunderbuss = Tromblon
weapon-hand-flamer = Lance-flammes de poing
weapon-heavy-flamer = Lance-flammes lourd
weapon-plasma-pistol = Pistolet à plasma
weapon-heavy-plasma-gun = Plasma lourd
weapon-beamer = Beamer
weapon-missile-launcher = Lance-missiles
weapon-frag-missile = Missile frag
weapon-blind-missile = Missile aveuglant
weapon-melta-missile = Missile melta
weapon-launcher = Lanceur de la multi-arme
weapon-deathspitter = Deathspitter
weapon-fleshborer = Fleshborer
weapon-frag-grenade = Grenade frag
weapon-blind-grenade = Grenade aveuglante
weapon-melta-bomb = Bombe melta
weapon-combat-knife = Couteau de combat
weapon-chainsword = Épée tronçonneuse
weapon-power-sword = Épée de puissance
weapon-power-glove = Gant de puissance
weapon-lightning-claws = Griffes éclair
weapon-thunder-hammer = Marteau tonnerre
weapon-storm-shield = Bouclier tempête
weapon-force-sword = Épée de force
weapon-club = Massue
weapon-boneswords = Boneswords

## Squads

squad-scout-squad = Peloton de scouts
squad-tactical-squad = Peloton tactique
squad-assault-squad = Peloton d’assaut
squad-devastator-squad = Peloton dévastator
squad-terminator-squad = Peloton de terminators
squad-terminator-assault-squad = Peloton de terminators d’assaut
squad-commander = Commandant
squad-librarian = Archiviste
squad-chaplain = Chapelain
squad-cultist-squad = Peloton de cultistes
squad-ork-squad = Peloton d’orks
squad-gretchin-squad = Peloton de gretchins
squad-chaos-squad = Peloton du Chaos
squad-hybrid-squad = Peloton d’hybrides
squad-guardsman-squad = Peloton de gardes impériaux
squad-squat-squad = Peloton de squats
squad-eldar-squad = Peloton d’eldars
squad-ogryn-squad = Ogryn

## Exploration cards

card-energy-cortex = Cortex énergétique
card-energy-cortex-text = Objectif primaire. Les esprits faibles défaillent à 6 cases ou moins.
card-sensory-cluster = Amas sensitif
card-sensory-cluster-text = Objectif primaire. Capturé, il permet de compter les blips du réseau et d’éviter les embuscades.
card-respiratory-vent = Orifice respiratoire
card-respiratory-vent-text = Objectif primaire. Toute sa section est noyée de fumée.
card-hive-mind-synapse = Synapse de l’esprit ruche
card-hive-mind-synapse-text = Objectif secondaire. Sans elle, la ruche agit et se renforce plus lentement.
card-dermal-sphincter = Sphincter dermique
card-dermal-sphincter-text = Objectif secondaire. Capturé, il permet de recompléter deux pelotons.
card-teleporter-nexus = Nexus de téléportation
card-teleporter-nexus-text = Objectif secondaire. Sans lui, aucun Tyranid ne se téléporte.
card-secondary-text = Objectif secondaire, sans règle particulière.
card-duct = Canal
card-duct-text = Un accès au cœur du vaisseau, maintenant ou plus tard.
card-passage = Passage
card-passage-text = Rien ne bouge. Des scouts peuvent avancer d’une carte de plus.
card-blocked-passage = Passage bloqué
card-blocked-passage-text = Le dégager prend la prochaine exploration de cette ligne.
card-ambush = Embuscade
card-ambush-text = Ce qui attend en embuscade sur cette ligne fond sur le peloton de reconnaissance.
card-trap = Piège
card-trap-text = Le vaisseau s’en prend au peloton de reconnaissance.
card-stranger = Étranger
card-stranger-text = Un prisonnier de la ruche, qui rejoindra le peloton.
card-artefact = Objet
card-artefact-text = Un appareil inconnu. Seul un essai dira ce qu’il fait.

## Traps

trap-grabber-slasher = Grabber-slasher
trap-duct = Canal caché
trap-prison = Prison
trap-digestive-tract = Voies digestives
trap-macrobes = Macrobes digestifs
trap-blinding-light = Lumière aveuglante
trap-mind-slaver = Mind-slaver
trap-genestealer = Genestealer
trap-flood = Inondation
trap-capture = Capture
trap-foot-spiker = Foot-spiker
trap-cocoon = Cocon

## Artefacts

artefact-unknown = Objet inconnu
artefact-unknown-text = Nul ne sait ce qu’il fait avant de l’essayer.
artefact-infernal-machine = Machine infernale
artefact-infernal-machine-text = Explose et tue tout à 8 cases ou moins.
artefact-teleporter = Téléporteur
artefact-teleporter-text = Déplace son porteur de 30 cases au plus, non sans risque.
artefact-nerve-toxin = Toxine nerveuse
artefact-nerve-toxin-text = À usage unique. Tue tout à 8 cases ou moins, sauf les Space Marines et les porteurs d’armure étanche.
artefact-holo-projector = Projecteur holo
artefact-holo-projector-text = Projette un leurre qui attire les tirs et émousse les réactions.
artefact-phase-shifter = Phase shifter
artefact-phase-shifter-text = Son porteur traverse les murs, intouchable jusqu’à la panne.
artefact-reflector-field = Champ réflecteur
artefact-reflector-field-text = Une fois activé, il ajoute 1 à l’armure de son porteur.
artefact-warp-tunnel = Warp tunnel
artefact-warp-tunnel-text = Avale son porteur et, à 6 cases ou moins, quiconque ne s’accroche pas à temps.
artefact-assassinator = Assassinator
artefact-assassinator-text = Une machine qui traque l’ennemi désigné.
artefact-multi-weapon = Multi-arme
artefact-multi-weapon-text = Ajoute à l’arme de son porteur un lanceur de missiles aléatoires.
artefact-daemon-gate = Portail démoniaque
artefact-daemon-gate-text = Tue son porteur.

## The strategic display and the hive network

line-left = Flanc gauche
line-centre = Centre
line-right = Flanc droit
box-reserve = Réserve
box-assault = Assaut
box-recon = Reconnaissance
box-hive = Ruche
box-second = Deuxième vague
box-first = Première vague
box-ambush = Embuscade
box-pool = Pool de renforts
box-battle = En bataille
box-left-assault = Assaut du flanc gauche
box-left-recon = Reconnaissance du flanc gauche
box-left-second = Deuxième vague du flanc gauche
box-left-first = Première vague du flanc gauche
box-left-ambush = Embuscade du flanc gauche
box-centre-assault = Assaut du centre
box-centre-recon = Reconnaissance du centre
box-centre-second = Deuxième vague du centre
box-centre-first = Première vague du centre
box-centre-ambush = Embuscade du centre
box-right-assault = Assaut du flanc droit
box-right-recon = Reconnaissance du flanc droit
box-right-second = Deuxième vague du flanc droit
box-right-first = Première vague du flanc droit
box-right-ambush = Embuscade du flanc droit

## Afflictions, and what a stranger turns out to be

condition-corroded = Corrodé
condition-corroded-text = Armure réduite de 2 jusqu’au repos du peloton en réserve.
condition-fouled = Arme encrassée
condition-fouled-text = Ne peut pas tirer jusqu’au repos du peloton en réserve.
condition-starved = Sans munitions de rechange
condition-starved-text = Ne peut pas recharger jusqu’au repos du peloton en réserve.
condition-stripped = Sans grenades
condition-stripped-text = N’a plus de grenades jusqu’au repos du peloton en réserve.
condition-blinded = Aveuglé
condition-blinded-text = Avance d’une case par tour, sans attaquer ni réagir, jusqu’à un 12 au dé ou un repos en réserve.
condition-infected = Infecté
condition-infected-text = Peut devenir esclave de l’esprit à chaque tour tyranid d’une bataille.
condition-spiked = Pied transpercé
condition-spiked-text = Vitesse réduite de 2, et ne peut pas charger.
condition-cocooned = Pris dans un cocon
condition-cocooned-text = Pas d’action supplémentaire, réaction −3 et armure +1, jusqu’au repos du peloton en réserve.
condition-shaken = Choqué
condition-shaken-text = Une action par tour et réaction −4, jusqu’à ce qu’il tue un ennemi.
condition-cowed = Terrifié
condition-cowed-text = Refuse d’approcher l’ennemi tant qu’il n’en a pas tué un.
condition-rooted = Pétrifié
condition-rooted-text = Reste sur place et tire sur l’ennemi le plus proche jusqu’à en tuer un.
condition-psyker = Psyker
condition-psyker-text = Réaction augmentée de 2.
condition-guide = Guide
condition-guide-text = Connaissait la carte d’une bataille.
condition-larva = Larve
condition-larva-text = Quelque chose vit en lui, qu’un coup mortel réveillera.
condition-weakened = Affaibli
condition-weakened-text = Ses dés d’attaque sont réduits, et il peut survivre à d’autres touches.
condition-host = Hôte
condition-host-text = La larve le dirige : lent, non manœuvrable et dans le camp tyranid.
condition-enslaved = Esclave de l’esprit
condition-enslaved-text = Combat pour les Tyranids.
condition-hasty = Impétueux
condition-hasty-text = Ne prépare jamais son arme, et prend une action supplémentaire dès qu’il y en a une.
condition-fierce = Féroce
condition-fierce-text = Ajoute 1 à ses dés de combat rapproché, et doit charger dès qu’il le peut.
condition-doomed = Condamné
condition-doomed-text = À sa première victime, il charge la figurine la plus proche, amie ou ennemie, puis meurt.

## The variants

card-air-vent = Orifice d’aération
card-air-vent-text = Objectif primaire. Il ne compte que capturé intact.
squad-hybrid-blip = Blip d’hybride
squad-purestrain-four = Quatre purestrain
squad-purestrain-five = Cinq purestrain
squad-purestrain-six = Six purestrain
