## Agreeing a skirmish

ui-legend-objective = Objectif
ui-legend-partition = Cloison
ui-zone-deploy--skirmish = Zones d’entrée
ui-goals--skirmish = { $count ->
        [0] L’objectif est tiré au sort
       *[other] Le but des deux équipes
    }
ui-goal-skirmish-relic = Rapporter { $total } reliques dans sa zone d’entrée
ui-goal-skirmish-sabotage = Saboter les { $total } consoles
ui-goal-skirmish-breakthrough = Faire sortir { $total } figurines par la zone du rival
ui-mode-shared-hint--skirmish = Jouez à tour de rôle sur cet écran. Rien n’est secret.
skirmish-terms-budget = Points
skirmish-terms-faction = Ennemi
skirmish-terms-objective = Objectif
skirmish-terms-joker = Un blip 0 est
skirmish-terms-joker-value = { $value ->
        [0] Un fantôme
       *[other] Un joker valant { $value }
    }
skirmish-terms-events = Événements aléatoires
skirmish-terms-delegate = L’ordinateur dirige tous les ennemis

## The builders

builder-name--skirmish = { $kind ->
        [team] Enregistrer cette équipe sous
       *[roster] Enregistrer cette liste sous
    }
builder-load-label--skirmish = Charger { $name }
builder-saved-none--skirmish = Rien d’enregistré. Ce que vous enregistrez se charge sur tous les plans.
builder-legal--skirmish = Les deux équipes et la liste des blips sont valides.
builder-reset--skirmish = Revenir à la liste toute prête
skirmish-build-roster = Liste des blips
skirmish-build-own = Sur mesure
skirmish-build-sealed = Composée en secret, et dévoilée au début de la partie
skirmish-build-unseal = Ouvrir la liste
skirmish-build-unseal-warning = { $seat ->
        [red] Seul le joueur rouge
       *[blue] Seul le joueur bleu
    } peut voir cette équipe avant la partie. L’autre détourne les yeux.
skirmish-build-ready = Toute prête
skirmish-build-random = Choisissez un ennemi pour composer sa liste
builder-page-force--skirmish = Liste
builder-page-recruit = Recruter
builder-page-equip = Équiper
builder-page-saved--skirmish = Archives
skirmish-build-points = { $points } pts sur { $most }
skirmish-build-models = { $count ->
        [one] { $count } figurine
       *[other] { $count } figurines
    }
skirmish-build-group = Blip de valeur { $value }
skirmish-build-blips = { $count } dans le jeu
skirmish-build-add-group = Ajouter un groupe pour la valeur
skirmish-build-remove-group = Retirer ce groupe
builder-squad-empty--skirmish = Personne pour l’instant. Recrutez une figurine.
skirmish-build-nothing = Cette figurine n’a rien à acheter.
skirmish-build-armoury = Arsenal : { $points } pts sur { $most }
skirmish-build-second = En acheter un second : { $weapon_name }
skirmish-build-crafted = Arme de maître
skirmish-build-shelf-guns = Armes de tir
skirmish-build-shelf-blades = Corps à corps
skirmish-build-shelf-gear = Armures et équipement
skirmish-build-shelf-options = Options

## Profiles

skirmish-stat-ws = CC
skirmish-stat-bs = CT
skirmish-stat-s = F
skirmish-stat-t = E
skirmish-stat-w = PV
skirmish-stat-a = A
skirmish-stat-save = Svg
skirmish-stat-ap = PA
skirmish-stat-ws-text = Capacité de combat
skirmish-stat-bs-text = Capacité de tir
skirmish-stat-s-text = Force
skirmish-stat-t-text = Endurance
skirmish-stat-w-text = Points de vie
skirmish-stat-a-text = Attaques
skirmish-stat-save-text = Sauvegarde d’armure, puis invulnérable (++)
skirmish-stat-ap-text = Points d’action
skirmish-gun-range = portée { $count }
skirmish-gun-strength = F{ $count }
skirmish-gun-pierce = pénétration { $count }
skirmish-gun-dice = { $count } dés
skirmish-gun-rapid = tir rapide { $count } PA
skirmish-gun-mode = { $mode ->
        [frag] Frag :
        [krak] Antichar :
       *[other] { $weapon_name } :
    }
skirmish-blade-wounds = blesse sur { $count }+
skirmish-dodge = Sauvegarde invulnérable de { $count }+ au corps à corps.
builder-price--skirmish = { $count ->
        [one] { $count } pt
       *[other] { $count } pts
    }
