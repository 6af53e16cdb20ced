# The menu's rule sets, and the crusade's screens around its battles.

## The menu

menu-rules-crusade = Croisade
menu-rules-skirmish = Escarmouche
menu-group-crusade = Advanced Space Crusade
menu-group-crusade-hint = Abordez un vaisseau ruche vivant : explorez-le carte par carte, et disputez ses organes sur un plan caché.
menu-group-skirmish = Space Hulk 40k
menu-group-skirmish-hint = Deux équipes rivales dans une même épave, chacune jouant les ennemis de l’autre.
menu-open = Ouvrir un fichier de mission
menu-open-refused = { $count ->
        [one] Ce fichier a un problème
       *[other] Ce fichier a { $count } problèmes
    }
menu-line = Ligne { $line }{ $column ->
        [0] {""}
       *[other] , colonne { $column }
    }
menu-whole-file = Tout le fichier
menu-goal-victory-points = Marquer { $total } points de victoire
menu-goal-cortex = Trouver et détruire le cortex énergétique
menu-goal-hold-the-field = { goal-hold-the-field }
menu-goal-air-vents = Capturer { $total } orifices d’aération
ui-mode-red = Jouer l’équipe rouge
ui-mode-red-hint = L’ordinateur joue l’équipe bleue.
ui-mode-blue = Jouer l’équipe bleue
ui-mode-blue-hint = L’ordinateur joue l’équipe rouge.

## ID--crusade replaces the message ID under the crusade rules.

seat-aliens--crusade = Tyranids
unit-terminator--crusade = Terminator
unit-terminator-assault-cannon--crusade = Terminator au canon d’assaut
unit-librarian--crusade = Archiviste
unit-chaplain--crusade = Chapelain
ui-mode-marines-hint--crusade = L’ordinateur joue les Tyranids.
ui-mode-aliens--crusade = Jouer les Tyranids
ui-outcome--crusade = { $winner ->
        [marines] Victoire des Marines
        [aliens] Victoire des Tyranids
        [draw] Égalité
       *[unfinished] Inachevée
    }
ui-plays--crusade = { $seat ->
        [marines] Aux Marines de jouer
       *[aliens] Aux Tyranids de jouer
    }
ui-decides--crusade = { $seat ->
        [marines] Aux Marines de répondre
       *[aliens] Aux Tyranids de répondre
    }
ui-thinking--crusade = { $seat ->
        [marines] Les Marines réfléchissent…
       *[aliens] Les Tyranids réfléchissent…
    }
ui-watching--crusade = { $seat ->
        [marines] Les Marines agissent.
        [aliens] Les Tyranids agissent.
       *[other] Mise en place.
    } Un clic ou une touche abrège l’animation.
ui-curtain--crusade = { $seat ->
        [marines] Joueur marine seulement
       *[aliens] Joueur tyranid seulement
    }
ui-curtain-hint--crusade = { $seat ->
        [marines] Joueur tyranid, détournez les yeux : un choix secret arrive.
       *[aliens] Joueur marine, détournez les yeux : les secrets de la ruche vont s’afficher.
    }
ui-peek-seat--crusade = { $seat ->
        [marines] Marines
       *[aliens] Ruche
    }
ui-orders--crusade = Consignes : { $seat ->
        [marines] Marines
       *[aliens] Tyranids
    }
outcome-resigned--crusade = { $seat ->
        [marines] Les Marines abandonnent. Les Tyranids l’emportent.
       *[aliens] Les Tyranids abandonnent. Les Marines l’emportent.
    }
ui-resign-seat--crusade = { $seat ->
        [marines] Les Marines abandonnent
       *[aliens] Les Tyranids abandonnent
    }
ui-resign-warning--crusade = La partie s’arrête aussitôt, et { $seat ->
        [marines] les Tyranids
       *[aliens] les Marines
    } gagnent.
ui-auto--crusade = { $prompt ->
        [buy] Acheter pour moi
        [breed] Acheter pour moi
        [display] Déployer pour moi
        [network] Déployer pour moi
        [deploy] Déployer pour moi
        [explore] Explorer pour moi
        [prepare] Préparer pour moi
        [place] Placer pour moi
       *[other] Choisir pour moi
    }
ui-buy-end = Terminé
ui-breed-end = Terminé
ui-display-end = Terminé
ui-network-end = Terminé
ui-explore-end = Arrêter d’explorer
ui-encounter-end = Tenir la position
ui-prepare-end = Suite
ui-duct-pass = Plus tard
ui-avoid-pass = Affronter l’embuscade
ui-identify-pass = Pas maintenant

## Before a crusade

terms-open = { $count ->
        [0] Variantes
       *[other] Variantes ({ $count })
    }
terms-buy = Acheter ses propres forces
terms-title = Variantes, handicap et enchères
terms-reset = Réinitialiser
terms-done = Terminé
terms-variants = Variantes
terms-floor-plans = Batailles sur
terms-floor-plans-none = Sections
terms-floor-plans-narrow = Plans de Hulk
terms-floor-plans-wide = Plans larges aussi
terms-hulk-blips = Blips de Space Hulk
terms-hulk-blips-hint = Huit blips de Genestealers rejoignent le pool de renforts.
terms-hybrid-blips = Blips d’hybrides
terms-hybrid-blips-hint = Les Tyranids peuvent acheter des hybrides isolés.
terms-purestrain-blips = Blips purestrain
terms-purestrain-blips-hint = Les Tyranids peuvent acheter des couvées de quatre à six Genestealers.
terms-stealers-only = Genestealers seulement
terms-stealers-only-hint = Les Tyranids n’ont que ces trois sortes de blips. Nécessite les plans de Hulk.
terms-air-vents = Orifices d’aération
terms-air-vents-hint = Les Marines doivent capturer deux orifices sur trois. Nécessite les plans de Hulk.
terms-chaos = Assaut du Chaos
terms-chaos-hint = Des Space Marines du Chaos attaquent, avec des cultistes s’ils le veulent.
terms-heroes = Héros
terms-heroes-hint = Les Marines peuvent acheter des héros, à un prix plus élevé.
terms-handicap = Handicap
terms-handicap-for = Plus de points pour
terms-handicap-percent = { $percent } % de plus
terms-nobody = Personne
terms-bidding = Enchères
terms-bids = Enchérir pour les Marines
terms-bids-hint = Chaque joueur mise en secret les points qu’il lui faudrait avec les Marines. Le moins-disant les joue, avec ce total. Une mise non scellée vaut une fois et demie les points des Tyranids.
terms-tyranid-points = Points des Tyranids
terms-column = Renforts
terms-column-skirmish = Escarmouche
terms-column-raid = Raid
terms-column-all-out = Assaut total
terms-bid = { $number ->
        [0] Votre mise
       *[other] Mise du joueur { $number }
    }
terms-seal = Sceller
terms-sealed = Scellée
terms-bid-again = Miser à nouveau

## Between battles

campaign-assault = L’assaut
campaign-consult = Tableau et effectifs
campaign-page-buy = Liste des Marines
campaign-page-breed = Liste des Tyranids
campaign-page-display = Tableau stratégique
campaign-page-network = Réseau ruche
campaign-page-map = Carte cachée
campaign-page-briefing = Briefing
campaign-page-roster = Effectifs
campaign-round = Tour { $round }
campaign-phase-forces = Choix des forces
campaign-phase-setup = Mise en place
campaign-phase-deployment = Déploiement
campaign-phase-exploration = Exploration
campaign-phase-encounters = Rencontres
campaign-phase-network = La ruche s’agite
campaign-phase-battle = Bataille
campaign-goal-objective =
    { $seat ->
        [marines] Détruire ou capturer : { $card_name }
       *[aliens] Défendre : { $card_name }
    }
campaign-goal-air-vent =
    { $seat ->
        [marines] Nettoyer la zone sans abîmer l’orifice d’aération
       *[aliens] Empêcher la capture de l’orifice d’aération
    }
campaign-goal-wrecked =
    { $seat ->
        [marines] Objectif détruit : se replier ou nettoyer la zone
       *[aliens] Objectif perdu : ne laisser fuir aucun Marine
    }
campaign-goal-ambush =
    { $seat ->
        [marines] Tuer tous les assaillants ou fuir par la zone d’entrée
       *[aliens] Ne laisser aucun Marine échapper à l’embuscade
    }
campaign-vp = PV : { $vp } sur { $total }
campaign-objectives = Objectifs
campaign-objective-primary = Primaire
campaign-objective-secondary = Secondaire
campaign-objective-captured = Capturé
campaign-objective-destroyed = Détruit
campaign-objective-bypassed = Contourné

campaign-ask-buy = Achetez pelotons et héros. Les options d’armes sont gratuites, et les points non dépensés sont perdus.
campaign-ask-breed = Choisissez ce que représente chaque blip. Votre force et ses renforts seront tirés au hasard parmi eux.
campaign-ask-brood = Dépensez vos points en blips et en esclaves de l’esprit. Les points non dépensés sont perdus.
campaign-ask-display-setup = Choisissez un peloton puis sa case, ou faites-le glisser. Seul un peloton en reconnaissance explore ; ceux de la case d’assaut se joignent à ses attaques.
campaign-ask-display = Chaque peloton peut bouger d’une case : choisissez-le puis sa case, ou faites-le glisser.
campaign-ask-network-setup = Choisissez un blip puis sa case, ou faites-le glisser. La première vague défend tout objectif ; la deuxième, les primaires seulement.
campaign-ask-network = Chaque blip peut bouger d’une case ou se téléporter : choisissez-le puis sa case, ou faites-le glisser.
campaign-ask-move = Choisissez maintenant une des cases encadrées.
campaign-ask-crowded = Une case dépasse sa limite : faites-en sortir quelqu’un.
campaign-ask-explore = Retournez une carte sur chaque ligne qui a un peloton en reconnaissance.
campaign-ask-duct = Un canal mène au cœur du vaisseau et à l’objectif primaire. Le prendre laisse le reste du périmètre inexploré.
campaign-ask-avoid = L’amas sensitif signale une embuscade. Vous pouvez la contourner.
campaign-ask-encounter = Résolvez les cartes visibles, dans l’ordre de votre choix. Un objectif peut attendre d’autres pelotons.
campaign-ask-bearer = Choisissez qui portera l’objet.
campaign-ask-identify = Essayer l’objet maintenant ? Certains sont mortels pour tout le peloton.
campaign-ask-muster = Les Marines attaquent. Choisissez les blips qui défendront l’objectif.
campaign-ask-map = Choisissez le sens du prochain élément de la carte, puis un emplacement encadré.
campaign-ask-entry = Choisissez par où entrent les Marines. La cible marque l’objectif.
campaign-ask-defend = Postez chaque blip et chaque cellule de téléportation : choisissez-le puis un endroit de la carte, ou faites-le glisser.
campaign-ask-unveil = Vous pouvez révéler une partie encadrée de la carte, avec tout son contenu.
campaign-ask-summon = Vous pouvez téléporter un blip : choisissez-le, puis une case marquée du plateau ou une partie encadrée de la carte.
campaign-ask-teleport = Vous pouvez téléporter un peloton de terminators de la réserve dans la zone d’entrée.
campaign-ask-retire = Choisissez la case où va le blip.
campaign-ask-relieve = Les secours arrivent : choisissez le peloton qui rejoint le combat.

campaign-offer-free = Tenter de libérer { $subject }
campaign-offer-assist = { $subject } aide
campaign-offer-restore = Recompléter { $subject }
campaign-offer-purge = Purger { $piece }
campaign-offer-identify = { $piece } : essayer l’objet
campaign-offer-concede = Concéder la bataille

## Buying

campaign-force = Votre force
campaign-swarm = Votre essaim
campaign-points-left = Il reste { $count } points sur { $budget }
campaign-buy = Acheter
campaign-loadout = Options d’armes
campaign-standard = Armes standard
campaign-models = { $roster }
campaign-pool = Pool de renforts
campaign-blank = { $count ->
        [one] Un blip à choisir
       *[other] { $count } blips à choisir
    }
campaign-breed = Ajouter
campaign-fill = En ajouter { $count }
campaign-draw-name = Un blip du pool
campaign-draw = Piocher
campaign-speed = Vit.
campaign-close = Combat
campaign-speed-text = Vitesse : les cases d’une avancée
campaign-reaction = Réact.
campaign-reaction-text = Réaction : réussie sur ce résultat ou moins
campaign-armour = Armure
campaign-armour-text = Le résultat qui le tue, à découvert et à couvert
campaign-close-text = Ses dés en combat rapproché
campaign-unmanoeuvrable = Non manœuvrable
campaign-parries = Parade
campaign-bonus = +{ $count } au jet d’actions supplémentaires
campaign-rolled-later = Son arme est tirée au dé après l’achat.
campaign-snap = Tir réflexe : { $roll }, portée { $range }
campaign-aimed = Tir de précision : { $roll }, portée { $range }

## The display and the network

campaign-core = Cœur
campaign-perimeter = Périmètre
campaign-pile = { $name } : { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
campaign-explore = Explorer
campaign-clear = Dégager
campaign-duct = Prendre le canal
campaign-duct-kept = Canal repéré
campaign-meet = Avancer
campaign-storm = Attaquer
campaign-bypass = Contourner
campaign-barred = Imprenable
campaign-move-to = Déplacer vers : { $place }
campaign-pool-count = { $count } dans le pool
campaign-blip = Blip { $letter } : { $roster }
campaign-teleports = Peut se téléporter
campaign-walks = Ne se téléporte pas

## The roster

campaign-strength = { $count } sur { $strength }
campaign-losses = { $count ->
        [one] { $count } perte
       *[other] { $count } pertes
    }
campaign-squad-lost = Anéanti
campaign-imprisoned = Emprisonné
campaign-captives = Captifs de la ruche
campaign-profiles = Caractéristiques
campaign-fate-points = Destin : { $count }
campaign-restorations = Pelotons que le sphincter dermique peut encore recompléter : { $count }

## The hidden map

campaign-stage-muster = Défenseurs
campaign-stage-map = Carte
campaign-stage-entry = Entrée
campaign-stage-defend = Postes
campaign-attackers = Les attaquants
campaign-at-hand = Disponibles
campaign-commit-all = Tous
campaign-defenders = Les défenseurs
campaign-tile = { $kit ->
        [sections] Section
       *[geomorphs] Géomorphe
    } { $tile }
campaign-turned = Tourné de { $degrees } degrés
campaign-lay = Poser en colonne { $column }, rangée { $row }
campaign-gate = Entrée sur le côté { $side } de { $tile }
campaign-entry = Zone d’entrée des Marines
campaign-cell = Cellule de téléportation
campaign-to-post = À poster
campaign-summon = Blip { $blip }

## Encounters, and the end of a battle

campaign-continue = Continuer
campaign-fate = Destin
campaign-ask-fate = Un héros peut dépenser un point de destin pour choisir la face d’un dé.
campaign-ask-parry = Vous pouvez parer : choisissez le dé adverse à relancer.
campaign-ask-psi = L’archiviste peut ajouter des points psy à son dé.
campaign-fate-die = Changer le { $was } en { $face }
campaign-parry-die = Parer le { $value }
campaign-battle-result = { $result ->
        [cleared] Le terrain est nettoyé
        [withdrawal] Les Marines se replient
       *[wipe-out] Aucun Marine ne revient
    }
campaign-toll = Pertes { $seat ->
        [marines] des Marines
       *[aliens] des Tyranids
    } : { $count }
campaign-tale-card-ambush = Le scanner s’affole, et les parois semblent soudain très proches.
campaign-tale-card-trap = Le sol se contracte sous les pas.
campaign-tale-card-stranger = Quelque chose frappe dans une poche accrochée à la paroi. Un couteau l’ouvre.
campaign-tale-card-artefact = Du métal luit dans la chair : le vaisseau a avalé ce qu’il ne pouvait digérer.
campaign-tale-grabber-slasher = Un nœud de muscles tombe du plafond, griffe en avant.
campaign-tale-duct = Le sol s’ouvre sur un puits qui descend très loin.
campaign-tale-prison = Des côtes se referment sur le passage, devant et derrière.
campaign-tale-digestive-tract = Ce qui ressemblait à une porte a une langue.
campaign-tale-macrobes = Une bruine tiède se met à tomber, puis à ronger.
campaign-tale-blinding-light = Tous les pores de la paroi s’illuminent d’un coup.
campaign-tale-mind-slaver = Une petite chose trouve le défaut d’un casque.
campaign-tale-genestealer = Une des ombres a trop de bras.
campaign-tale-flood = Une valve s’ouvre au loin, et le passage se met à gronder.
campaign-tale-capture = Le peloton se compte : il en manque un.
campaign-tale-foot-spiker = Une épine d’os attend sous la vase.
campaign-tale-cocoon = Des fils jaillissent de la paroi et durcissent aussitôt.
campaign-effect-prison = Le peloton est retenu en réserve jusqu’à sa libération. Ceux qui y restent peuvent l’aider.
campaign-effect-flood = Le peloton est emporté jusqu’à la réserve, et le passage est bloqué.
campaign-effect-capture = La prochaine carte d’étranger libérera le captif.
campaign-effect-macrobes = Les dégâts durent jusqu’au repos du peloton en réserve.
