## La page d’accueil de l’éditeur

editor-title = Éditeur de missions
editor-open = Éditeur
editor-edit = Modifier
editor-edit-copy = Modifier une copie
editor-untitled = Mission sans titre
editor-begin = Créer une mission
editor-begin-classic = Un seul pont, fait des tuiles de la boîte, avec fulgurants, lance-flammes et Genestealers.
editor-begin-modern = Jusqu’à huit ponts, toutes les figurines et tous les éléments des éditions récentes.
editor-begin-skirmish = Dix salles ou plus, deux zones d’entrée et trois objectifs pour deux équipes rivales.
editor-from = Ou retoucher une copie d’une des nôtres
editor-import = Importer un fichier
editor-no-draft = Ce navigateur ne connaît pas ce brouillon.
editor-draft-damaged = Impossible d’afficher ce brouillon, qui est peut-être endommagé. Il est conservé.
editor-drafts = Brouillons non enregistrés
editor-drafts-hint = Seul ce navigateur les conserve. Enregistrez-les pour les ranger parmi vos missions.
editor-folder = { $count ->
        [0] Aucune pour l’instant. Celles que vous enregistrez iront dans { $folder }
       *[other] Ce sont les fichiers du dossier { $folder }
    }
editor-delete = Supprimer
editor-delete-this = Supprimer { $title }
editor-delete-warning = « { $title } » disparaîtra définitivement. Les parties déjà commencées en gardent leur propre copie.
menu-rules-own = Les vôtres
menu-group-own = Vos missions
menu-group-own-hint = Celles que vous avez enregistrées dans l’éditeur, ou déposées dans son dossier.

## La barre

editor-status = { $status ->
        [saved] enregistrée sous { $name }
        [unsaved] brouillon conservé dans ce navigateur
        [fleeting] ce navigateur ne peut pas conserver le brouillon : enregistrez-le
       *[fresh] aucune modification
    }
editor-undo = Annuler
editor-undo-hint = Annuler (Ctrl+Z)
editor-redo = Rétablir
editor-redo-hint = Rétablir (Ctrl+Y)
editor-export = Exporter
editor-export-hint = Exporter au format TOML
editor-print = Fiche de mission
editor-print-hint = Imprimer une fiche pour jouer sur table (Ctrl+P)
editor-save = Enregistrer
editor-save-hint = Enregistrer parmi vos missions (Ctrl+S)
editor-simulate = Simuler
editor-simulate-hint = Faire jouer les deux camps par l’ordinateur, de nombreuses fois
editor-arrange = Choisir son camp et jouer
editor-arrange-hint = Choisir son camp et ses options, puis jouer
editor-play = Jouer
editor-play-hint = Jouer tout de suite contre l’ordinateur
editor-saved = Mission enregistrée sous { $name }.
editor-saved-apart = Ce fichier a été modifié ou supprimé en dehors de ce brouillon, qui a donc été enregistré à part, sous { $name }.
editor-not-playable = Corrigez d’abord { $count ->
        [one] le problème signalé
       *[other] les problèmes signalés
    }.

## Les pages

editor-pages = Parties de la mission
editor-page-map = Plan
editor-page-story = Récit
editor-page-marines = Marines
editor-page-aliens = Aliens
editor-page-goals = Victoire
editor-page-special = Règles
editor-page-terms = Forces
editor-page-trial = Équilibre
editor-verdict = Chiffres et problèmes
editor-problems = { $count ->
        [0] Prête à jouer
        [one] Un problème
       *[other] { $count } problèmes
    }
editor-force = Force
editor-walk = En chemin
editor-walk-sum = { $squares } cases ÷ 3 = { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    } × { $each } = { $blips ->
        [one] { $blips } blip
       *[other] { $blips } blips
    }
editor-race = De la zone { $zone }
editor-race-steps = { $steps } pas jusqu’aux objectifs

## Les formulaires

editor-language = Rédigé en
editor-language-en = Anglais
editor-language-fr = Français
editor-zone-names = Noms des zones
editor-no-zones = Peignez d’abord une zone sur le plan.
editor-add-squad = Ajouter une escouade
editor-remove-squad = Retirer l’escouade { $squad }
editor-squad-size = { $count ->
        [one] { $count } figurine
       *[other] { $count } figurines
    }, { $points } points
editor-squad-full = L’escouade est au complet.
editor-recruit = Recruter
editor-arrival = Arrivée
editor-arrival-by = { $way ->
        [deploy] Sur le plateau
        [torpedo] Par torpille
       *[other] Par la zone contrôlée { $number }
    }
editor-species = Espèces et brèches
editor-answers = Selon le livre, face à { $points } points
editor-answer-points = Points
editor-answer-start = Au départ
editor-answer-turn = Par tour
editor-answer-monsters = Alphas
editor-answer-raveners = * Chacun peut être un Rôdeur. Ce tableau n’est qu’un conseil.
editor-answer-classic = Ce tableau vient de l’extension moderne, et n’est qu’un conseil.
editor-answer-take = Appliquer cette ligne
editor-worth = Valeur { $value }
editor-goals-any = Les Marines gagnent en remplissant l’un de ces objectifs, et perdent si plus aucun ne peut l’être.
editor-goals-all = Les Marines doivent remplir tous ces objectifs.
editor-goal = Objectif { $number }
editor-add-goal = Ajouter un objectif
editor-remove-goal = Retirer l’objectif { $number }
editor-solo = Tables du jeu en solo
editor-terms-hint = Ces choix valent tant que les joueurs n’en font pas d’autres. Tout plan valide convient à chaque objectif et à chaque ennemi.

editor-key-title = Titre
editor-key-briefing = Briefing
editor-key-marines = Marines
editor-key-deploy = Se déploie en
editor-hint-deploy = Sans zone, elle se déploie n’importe où.
editor-key-shots = Tirs par lance-flammes
editor-key-cat = Porte le C.A.T.
editor-key-torpedo = Aborde au tour
editor-hint-torpedo = Il faut un point d’amarrage par torpille.
editor-key-start = Blips au départ
editor-key-per_turn = Blips par tour
editor-key-mix = Pions de la pile
editor-key-large = Ajouter six gros blips, de valeur 4 à 6
editor-key-finite = Ne jamais remélanger la pile
editor-key-termagants = Les blips peuvent cacher des Termagants
editor-key-hormagaunts = Les blips peuvent cacher des Hormagaunts
editor-key-broodlords = Genestealers Alpha
editor-key-raveners = Rôdeurs
editor-key-monsters = Limite pour les deux réunis
editor-key-new_breaches = Brèches à ouvrir
editor-key-breach_zones = Où ouvrir les brèches
editor-hint-breach_zones = Sans zone, n’importe où.
editor-key-breach_blips = Chaque brèche amène un blip par tour
editor-key-zones = Zones cibles
editor-key-exits = Sorties
editor-key-count = Nombre
editor-key-rounds = Nombre de tours
editor-key-duct = Zone du conduit à protéger
editor-hint-duct = Facultatif. Le conduit est sur son mur nord.
editor-key-unit = Proie
editor-key-object = Objet
editor-key-needs_all = Les Marines doivent remplir tous les objectifs
editor-key-lurking = Les blips peuvent rester à l’affût dans les zones d’entrée
editor-hint-lurking = Sinon, un Marine à 6 cases ou moins bloque aussi la zone.
editor-key-scattered = Disperser les Marines
editor-hint-scattered = Les joueurs les placent à tour de rôle, un par zone de déploiement.
editor-key-no_flames = Flammes interdites en
editor-hint-no_flames = Les Marines perdent si un lance-flammes tire vers les sections de ces zones, ou depuis elles.
editor-key-novice_seconds = Secondes en plus pour un débutant
editor-key-deadline = Dernier tour
editor-hint-deadline = Les Marines perdent s’ils n’ont pas gagné à la fin de ce tour.
editor-key-beacon_zones = Où fonctionne une balise
editor-hint-beacon_zones = Sans zone, n’importe où.
editor-key-grenades = Les capitaines ont un lance-grenades
editor-key-sustained_fire = Tir soutenu
editor-hint-sustained_fire = Sinon, seule une visée laser le permet.
editor-key-bonus_cp = Points de commandement bonus
editor-hint-bonus_cp = Chacun sert une fois dans la mission.
editor-key-key_marines = Cibles prioritaires
editor-key-round_limit = Dernier tour
editor-hint-round_limit = Ensuite, la progression départage les équipes.

editor-word-flamer = Lance-flammes
editor-word-carrier = Porteurs
editor-word-apothecary = Apothicaires
editor-word-archive = Archive
editor-word-loot = Relique
editor-word-survivor = Survivant
editor-word-canister = Bonbonne de toxine
editor-word-beacon = Balise de téléportation

editor-goal-burn = Incendier
editor-goal-burn-hint = Mettre le feu à chaque zone cible.
editor-goal-kill = Tuer
editor-goal-kill-hint = Tuer ce nombre d’aliens.
editor-goal-blockade = Bloquer les entrées
editor-goal-blockade-hint = Se tenir en même temps à 6 cases ou moins de chaque zone d’entrée.
editor-goal-rescue = Sauver le C.A.T.
editor-goal-rescue-hint = L’emporter par une sortie. Une escouade le porte au départ.
editor-goal-escape = S’échapper
editor-goal-escape-hint = Faire quitter le plateau à ce nombre de Marines.
editor-goal-hold = Tenir
editor-goal-hold-hint = Survivre pendant ce nombre de tours.
editor-goal-cleanse = Nettoyer
editor-goal-cleanse-hint = Ne laisser aucun alien en jeu ni aucun blip dans la pile, qui ne doit jamais être remélangée.
editor-goal-destroy = Détruire
editor-goal-destroy-hint = Détruire chaque réservoir, contrôleur et caisse des zones cibles.
editor-goal-seek = Chercher et détruire
editor-goal-seek-hint = Détruire le réservoir, le contrôleur ou la caisse de ces zones qui cache la cible.
editor-goal-protect = Protéger
editor-goal-protect-hint = Préserver un réservoir, un contrôleur ou une caisse des zones cibles.
editor-goal-slay = Abattre
editor-goal-slay-hint = Tuer ce nombre de créatures d’une même espèce.
editor-goal-operate = Activer
editor-goal-operate-hint = Utiliser ce nombre de consoles.
editor-goal-retrieve = Récupérer
editor-goal-retrieve-hint = Emporter des objets : par une sortie, un ascenseur à un seul arrêt ou une balise.
editor-goal-poison = Empoisonner l’air
editor-goal-poison-hint = Fixer des bonbonnes de toxine à la pompe à air.
editor-goal-glands = Prélever les glandes
editor-goal-glands-hint = Un Apothicaire prélève celles de ce nombre de Marines tombés.

## Les problèmes, là où les mots du fichier dérouteraient

editor-problem-missing-table = { $raw ->
        [squad] Il faut une escouade à cette mission.
        [objective] Il faut un objectif à cette mission.
       *[other] Il faut un niveau à cette mission.
    }
editor-problem-missing-key = Il manque une valeur à « { $key } ».
editor-problem-empty = { $raw ->
        [zones] Il faut une zone cible à cet objectif. Peignez-en une sur le plan.
        [exits] Il faut une sortie à cet objectif. Peignez-en une sur le plan.
        [marines] Cette escouade n’a aucun Marine.
        [squad] Il faut une escouade à cette mission.
        [objective] Il faut un objectif à cette mission.
        [title] Il faut un titre à cette mission.
        [models] Cette liste n’a aucune figurine.
       *[other] « { $key } » ne peut pas rester vide.
    }
editor-problem-floor-count = { $count ->
        [0] Il n’y a pas encore de sol ici. Posez une tuile ou peignez une case.
       *[other] Le plan compte { $count } cases de sol ; la limite est de { $most }.
    }
editor-problem-needs-entry = « { $key } » demande une zone d’entrée sur le plan.
editor-problem-deploy-scattered = Des Marines dispersés occupent chacun une zone : il en faut { $count } à cette escouade, qui ne peut compter que sur { $left }.
editor-problem-cat-without-rescue = Le C.A.T. demande l’objectif « Sauver le C.A.T. ».
editor-problem-carrier-without-cat = Les tables du jeu en solo visent les porteurs, mais aucune escouade ne porte le C.A.T.
editor-problem-carrier-without-object = Les tables du jeu en solo visent les porteurs, mais il n’y a rien à porter.
editor-problem-rescue-cat = Une escouade, et une seule, doit porter le C.A.T.
editor-problem-burn-forbidden = La zone { $zone } doit brûler, mais les flammes sont interdites dans toutes ses sections.
editor-problem-duct-shape = Un conduit est une ligne d’au moins trois cases, sans embranchement ni boucle.
editor-problem-lift-door = L’accès d’un ascenseur doit être une porte fermée, ce que { $square } n’est pas.
editor-problem-torpedo-docks = Il faut un point d’amarrage par torpille. Torpilles : { $count } ; points d’amarrage : { $most }.
editor-problem-after-deadline = Il faudrait atteindre le tour { $round }, or le tour { $most } est le dernier.
editor-problem-needs-piece = { $kind ->
        [pump] Les bonbonnes demandent une pompe à air sur le plan.
       *[beacon] Des zones sont prévues pour une balise, mais la mission n’en a pas.
    }
editor-problem-monsters = Une limite est fixée aux Alphas et aux Rôdeurs réunis, mais aucun ne peut apparaître.
editor-problem-too-few-pieces = { $kind ->
        [console] Consoles
        [canister] Bonbonnes de toxine
        [archive] Archives
        [survivor] Survivants
        [beacon] Balises de téléportation
       *[loot] Reliques
    } : cet objectif en demande { $count }, et la mission en compte { $most }.
editor-problem-nothing-to-break = La zone { $zone } ne contient ni réservoir, ni contrôleur, ni caisse. Posez-en un.
editor-problem-cleanse-endless = Pour nettoyer l’épave, il faut une pile qui ne soit jamais remélangée.
editor-problem-slay-count = Les Marines doivent en abattre { $count }, mais cette espèce ne peut en aligner que { $most }.
editor-problem-no-way-off = Il faut une issue à cet objectif : une sortie, un ascenseur à un seul arrêt, ou une balise que les Marines puissent atteindre et utiliser.
editor-warning-slay-optional = Avertissement : le joueur alien peut rendre cet objectif impossible en ne révélant jamais la proie. Posez-la sur le plan dès le départ.

## La simulation

editor-trial-hint = L’ordinateur joue les deux camps, puis montre qui gagne et où l’on meurt.
editor-trial-count = Parties
editor-trial-stop = Arrêter
editor-trial-games = Parties : { $count } sur { $most }
editor-trial-stale = La mission a changé depuis ces parties.
editor-trial-draw = Matchs nuls
editor-trial-unfinished = Inachevées
editor-trial-interval = de { $low } à { $high }
editor-trial-rounds = Les bandes claires sont les intervalles à 95 %. Une partie type dure { $count ->
        [one] un tour
       *[other] { $count } tours
    }.
editor-heat = Sur le plan
editor-heat-layer = { $kind ->
        [deaths] { $side } : pertes
        [traffic] { $side } : passages
       *[none] Rien
    }
editor-lean-keep = Afficher dans la liste des missions
editor-lean-kept = Affiché dans la liste des missions

## La fiche de mission

sheet-print = Imprimer
sheet-back = Retour à l’éditeur
sheet-level = Niveau { $number }
sheet-tiles = Tuiles nécessaires
sheet-tile = { $tile ->
        [straight-2] Couloir de 2
        [straight-3] Couloir de 3
        [straight-4] Couloir de 4
        [straight-5] Couloir de 5
        [corner] Coude
        [tee] Jonction en T
        [cross] Carrefour
        [room-1] Salle à un accès
        [room-3] Salle à trois accès
        [other] Section de forme libre
       *[room-2] Salle à deux accès
    }
sheet-beyond-box = { $count } de plus que n’en contient une boîte
sheet-doors = Porte
sheet-partitions = Cloison
sheet-corridor = Case de couloir
sheet-room = Salle tenant dans { $width } sur { $height }
sheet-forces = Forces et règles
sheet-deploys = L’escouade { $squad } se déploie en { $zones }.
sheet-zone = { $key } : { $zones }.
sheet-zone-named = { $letter } ({ $name })
sheet-seals = La console en { $square } condamne : { $areas }.
sheet-opens = La console en { $square } ouvre les portes en { $doors }.
sheet-blip = Un blip de valeur { $value } peut être
sheet-credit = Réalisé avec Voidwreck, un projet amateur non officiel.

## Les missions aléatoires

random-title = Mission aléatoire
random-rules = Règles
random-objective = Objectif
random-points = Points
random-seed = Graine
random-again = Une autre
random-kind = { $kind ->
        [beachhead] Tête de pont
        [cleanse] Nettoyage
        [destroy] Destruction
        [rescue] Sauvetage
        [retrieve] Récupération
        [seek-and-destroy] Recherche et destruction
        [defend] Défense
        [escape] Évasion
        [relic] Reliques
        [sabotage] Sabotage
        [breakthrough] Percée
       *[any] Au hasard
    }
server-points = Les points doivent être un nombre entier de { $least } à { $most }.
