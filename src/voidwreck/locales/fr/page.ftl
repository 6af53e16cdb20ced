## Everywhere

ui-close = Fermer
ui-cancel = Annuler
ui-confirm = { $action } ?
ui-loading = Chargement…
ui-language = Langue
ui-rules = Règles
ui-read-rule = Lire la règle
ui-book-classic = Classique
ui-book-modern = Moderne
ui-book-solo = Solo
ui-book-crusade = Croisade
ui-book-skirmish = Escarmouche
ui-rules-in-english = Ces règles ne sont disponibles qu’en anglais. Les règles classiques et solo sont traduites.
ui-unreachable = Le serveur ne répond pas. Vérifiez que Voidwreck est toujours lancé, puis rechargez la page.
ui-round = { $round ->
        [0] Mise en place
       *[other] Tour { $round }
    }
ui-outcome = { $winner ->
        [marines] Victoire des Marines
        [aliens] Victoire des Genestealers
        [draw] Match nul
       *[unfinished] Partie inachevée
    }

## The first screen

ui-tagline = Des coursives étroites, une poignée de vétérans, et quelque chose sur le détecteur.
ui-credits = Voidwreck est un jeu gratuit et non officiel, ni édité ni approuvé par Games Workshop. Space Hulk a été créé par Richard Halliwell et publié par Games Workshop en 1989, puis en 2009 pour la troisième édition et en 2014 pour la quatrième. L’extension de ces éditions vient du site amateur sh.chroniques.free.fr, et les tables du mode solo comme Space Hulk 40k sont aussi l’œuvre d’amateurs. Advanced Space Crusade a été publié par Games Workshop en 1990. Les plans, les illustrations et les textes sont les nôtres.
ui-mission-number = Mission { $number }
ui-first-mission = Mission 1 · Pour débuter
ui-saved = Reprendre
ui-show-all = Voir les { $count } parties
ui-show-fewer = Réduire la liste
ui-delete = Supprimer
ui-delete-game = Supprimer la partie « { $title } »
ui-delete-warning = La partie « { $title } » sera définitivement effacée.

## Starting a game

ui-map = Plan de la mission
ui-goals = { $count ->
        [one] Objectif des Marines
       *[other] Objectifs des Marines, au choix
    }
ui-goal-burn = { $total ->
        [1] Incendier la salle marquée
       *[other] Incendier les { $total } salles marquées
    }
ui-goal-kill = Tuer { $total } Genestealers
ui-goal-blockade = Bloquer toutes les entrées
ui-goal-escape = Faire sortir { $total } Marines
ui-goal-hold = Tenir { $total } tours
ui-legend-door = Porte
ui-legend-entry = Zone d’entrée
ui-facts = Forces et règles spéciales
ui-mode = Qui joue
ui-mode-marines = Jouer les Marines
ui-mode-marines-hint = L’ordinateur joue les Genestealers.
ui-mode-solo = Tables solo
ui-mode-solo-hint = Vous menez les Marines ; les dés et les tables dirigent l’essaim.
ui-mode-aliens = Jouer les Genestealers
ui-mode-aliens-hint = L’ordinateur joue les Marines.
ui-mode-shared = Deux joueurs
ui-mode-shared-hint = Chacun son tour sur cet écran, sans trahir ses secrets.
ui-timer = Sablier pour les Marines
ui-novice = Temps en plus pour un débutant
ui-start = Jouer

## The connection

ui-link-connecting = Abordage…
ui-link-open = Abordage…
ui-link-lost = Contact perdu avec le serveur. Reconnexion… Votre partie est sauvegardée.
ui-link-missing = Cette partie n’existe plus.

## The top bar

ui-menu = Missions
ui-briefing = Briefing
ui-settings = Réglages
ui-game-over = Partie terminée
ui-plays = { $seat ->
        [marines] Aux Marines
       *[aliens] Aux Genestealers
    }
ui-decides = { $seat ->
        [marines] Choix des Marines
       *[aliens] Choix des Genestealers
    }
ui-command-known = PC : { $left } sur { $drawn }
ui-command-secret = PC : { $spent } { $spent ->
        [one] dépensé
       *[other] dépensés
    }
ui-time-left = Temps restant
ui-pause = Suspendre le sablier
ui-resume = Lancer le sablier

## The board

ui-board = Le plateau. Les flèches déplacent le curseur, Entrée agit, Maj et une flèche font pivoter la figurine choisie.
ui-zoom-in = Zoom avant
ui-zoom-out = Zoom arrière
ui-zoom-fit = Voir tout le plan
ui-zone-deploy = Déploiement
ui-zone-target = Objectif
ui-zone-exit = Sortie
ui-zone-protect = À défendre
ui-zone-wreck = Cible
ui-zone-beacon = Zone de la balise
ui-zone-no-flames = Flammes interdites
ui-off-target = Choisissez l’une des cibles marquées, ou appuyez de nouveau sur le bouton pour renoncer.

## Pieces

ui-roster = Forces
ui-ap = { $count } PA
ui-cp = { $count } PC
ui-shots = { $count ->
        [0] réservoir vide
        [one] 1 tir
       *[other] { $count } tirs
    }
ui-blip-value = valeur { $count }
ui-sustained = tir soutenu +{ $count }

## Questions and answers

ui-actions = Actions
ui-ask-act = { $piece } : choisissez une case numérotée où aller{ $unit ->
        [blip] , ou convertissez-le en Genestealers.
       *[other] , une cible à attaquer, ou une autre pièce.
    }
ui-ask-door = { $piece } : choisissez la porte encadrée pour l’ouvrir, ou une autre pièce.
ui-ask-stuck = { $piece } ne peut aller nulle part. Choisissez une action ci-dessous, ou une autre pièce.
ui-ask-spent = { $piece } n’a plus de PA. Passez à la pièce suivante{ $seat ->
        [marines] , ou dépensez des PC.
       *[aliens] .
    }
ui-ask-end = Il ne reste plus de PA. Terminez le tour quand vous le voulez.
ui-aim = { $action } : choisissez une cible marquée. Appuyez de nouveau sur le bouton pour renoncer.
ui-thinking = { $seat ->
        [marines] Les Marines réfléchissent…
       *[aliens] Les Genestealers réfléchissent…
    }
ui-watching = { $seat ->
        [marines] Les Marines avancent. Un clic ou une touche pour abréger.
        [aliens] Les Genestealers rôdent. Un clic ou une touche pour abréger.
       *[other] Mise en place. Un clic ou une touche pour abréger.
    }
ui-turn-left = Pivot gauche
ui-turn-about = Demi-tour
ui-turn-right = Pivot droite
ui-too-dear = Il ne reste pas assez de points pour cela.
ui-face = Face { $facing ->
        [north] au nord
        [east] à l’est
        [south] au sud
       *[west] à l’ouest
    }
ui-work-door = { $door ->
        [closed] Ouvrir la porte
       *[open] Fermer la porte
    }
ui-payment = Payer en
ui-payment-ap = PA d’abord
ui-payment-cp = PC d’abord
ui-payment-split = Moitié-moitié
ui-skip = Abréger
ui-undo = Annuler
ui-next = Suivant
ui-stay = Laisser sur place
ui-pass-turn = Tout passer
ui-auto = { $prompt ->
        [deploy] Déployer pour moi
        [reinforce] Placer pour moi
        [place] Placer pour moi
       *[other] { $phase ->
            [setup] Finir pour moi
           *[other] Choisir pour moi
        }
    }

## The log

ui-log = Journal
ui-log-earlier = Voir les événements précédents
ui-log-walk = { $piece } { $turns ->
        [0] se déplace
       *[other] pivote et se déplace
    } { $steps ->
        [one] d’une case
       *[other] de { $steps } cases
    }.

## Two players on one screen

ui-peek = Maintenir pour voir
ui-if-counter = Seulement si votre pion de commandement le permet : vérifiez-le en secret.
ui-peek-seat = { $seat ->
        [marines] PC
       *[aliens] Blips
    }
ui-curtain = { $seat ->
        [marines] Réservé au joueur Marine
       *[aliens] Réservé au joueur Genestealer
    }
ui-curtain-hint = { $seat ->
        [marines] Joueur Genestealer, détournez les yeux : le prochain choix est secret.
       *[aliens] Joueur Marine, détournez les yeux : la valeur des blips va s’afficher.
    }
ui-unveil = Voir mes secrets

## Settings

ui-speed = Animations
ui-speed-normal = Normales
ui-speed-fast = Rapides
ui-speed-off = Aucune
ui-orders = Consignes : { $seat ->
        [marines] Marines
       *[aliens] Genestealers
    }
ui-resign-seat = { $seat ->
        [marines] Abandon des Marines
       *[aliens] Abandon des Genestealers
    }
ui-resign-warning = La partie s’achève aussitôt par la victoire des { $seat ->
        [marines] Genestealers
       *[aliens] Marines
    }.

## The end

ui-victory = Victoire
ui-defeat = Défaite
ui-again = Rejouer
ui-see-board = Examiner le plateau

## The later editions at play

ui-cannot-open = Impossible d’ouvrir cette partie.
ui-goals-all = Tous ces objectifs :
ui-goals-any = L’un de ces objectifs :
ui-command-bonus = Les points ronds s’ajoutent au pion : +{ $count }
ui-command-reserve = PC bonus en réserve : { $count }
ui-use-bonus = +1 PC
ui-swarm = Encore à venir
ui-species-left = { $name } : encore { $left } sur { $total }
ui-stack = Blips restant dans la pile : { $count }
ui-psi = { $count } psi
ui-aboard = à bord d’une torpille
ui-master = suit { $other }
ui-assault-roll = corps à corps { $roll }
ui-ask-enter = { $piece } attend à l’extérieur : choisissez une case numérotée pour le faire entrer.
ui-facings = Une flèche autour de la case choisit l’orientation finale, sans surcoût.
ui-powers = Pouvoirs
ui-more = Autres
ui-assault = Corps à corps
ui-attacks = attaque
ui-defends = se défend
label-dock = Point { $count }

# ui-PROMPT-KIND names an answer to one question.
ui-redraw-pass = Le garder
ui-overwatch-pass = Ne pas tirer
ui-instinct-pass = Ne pas tirer
ui-parry-reroll = Parer
ui-parry-pass = Ne pas parer
ui-guard-pass = Garder le jet
ui-psi-pass = Ne rien dépenser
ui-narthecium-pass = Le laisser mourir
ui-intercept-pass = En rester là
ui-lightning-pass = Frapper maintenant
ui-breach-place = Ouvrir une brèche
