# Le plan dans l’éditeur de missions : ses outils, leur emploi, et les signes d’un plan imprimé.

map-surface = Plan. Les flèches déplacent le curseur, Maj et les flèches font glisser, Entrée applique l’outil.
map-picture = Plan du niveau { $number }
map-legend = Légende du plan
map-levels = Niveau
map-zoom-in = Zoom avant (+)
map-zoom-out = Zoom arrière (−)
map-zoom-fit = Voir tout le niveau (Début)
map-key-delete = Suppr
map-left = encore { $count } dans la boîte
map-over = { $count } de plus que n’en contient la boîte
map-selected = { $count ->
        [one] Une case
       *[other] { $count } cases
    }
map-heat = { $count } sur l’ensemble des parties
map-lay = Poser
map-done = Terminé

## Les choix

map-letter = Lettre
map-owner = Pour
map-owner-any = Qui en a besoin
map-squad = Escouade { $number }
map-carrier = Porteur
map-carrier-none = Aucun
map-carried = { $name }, avec l’escouade { $number }
map-fragile = Fragile
map-dock-number = Numéro
map-ask-bottom = Choisir son arrivée
map-ask-wires = Choisir ce qu’elle commande
map-ask-gate = Déplacer l’accès
map-ask-stop = Ajouter un second arrêt

## Les familles d’outils

map-shelf-tiles = Tuiles
map-shelf-floor = Sol
map-shelf-ways = Accès
map-shelf-zones = Zones
map-shelf-pieces = Décor
map-shelf-objects = Objets
map-shelf-aliens = Aliens

## Les outils et les signes que le jeu ne nomme pas

map-name-select = Sélectionner
map-name-pan = Déplacer la vue
map-name-erase = Effacer
map-name-turn = Pivoter
map-name-mirror = Retourner
map-name-copy = Copier
map-name-cut = Couper
map-name-paste = Coller
map-name-duplicate = Dupliquer
map-name-delete = Supprimer
map-name-all = Sélectionner tout le niveau
map-name-recut = Redécouper en tuiles la sélection, ou le niveau
map-name-route = Montrer le plus court chemin vers l’objectif
map-name-add-level = Ajouter un niveau en dessous
map-name-remove-level = Supprimer ce niveau
map-name-straight-2 = Couloir de 2
map-name-straight-3 = Couloir de 3
map-name-straight-4 = Couloir de 4
map-name-straight-5 = Couloir de 5
map-name-corner = Coude
map-name-tee = Jonction en T
map-name-cross = Carrefour
map-name-room-1 = Salle à un accès
map-name-room-2-opposite = Salle, deux accès en face
map-name-room-2-corner = Salle, deux accès en angle
map-name-room-3 = Salle à trois accès
map-name-room-3-offset = Salle, trois accès décalés
map-name-corridor = Tracer un couloir
map-name-room = Tracer une salle
map-name-join = Réunir des sections
map-name-part = Créer une section
map-name-door = Porte
map-name-door-open = Porte ouverte
map-name-door-stuck = Porte bloquée
map-name-entry = Zone d’entrée
map-name-airlock = Zone contrôlée
map-name-deploy = Zone de déploiement
map-name-goal = Zone cible
map-name-exit = Sortie
map-name-letter = Zone par lettre
map-name-zone-a = Zone d’entrée A
map-name-zone-b = Zone d’entrée B
map-name-ladder = Échelle
map-name-partition = Cloison
map-name-seam = Limite de section
map-name-landing = Zone d’entrée
map-name-target = Zone à incendier
map-name-wreck = Zone à détruire
map-name-protect = Zone à protéger
map-name-beacon-zone = Où fonctionne une balise
map-name-no-flames = Flammes interdites
map-name-guarded-duct = Conduit à protéger

## L’emploi de l’outil en main

map-how-select = Cliquez sur une tuile ou un élément, ou tracez un cadre. Maj ajoute. Le bouton droit déplace la vue.
map-touch-select = Touchez une tuile ou un élément, ou tracez un cadre. Deux doigts déplacent la vue.
map-how-move = Faites glisser, ou déplacez avec les flèches.
map-touch-move = Faites glisser pour déplacer.
map-how-chosen = Voici ses réglages.
map-how-pan = Faites glisser le plan. La molette zoome.
map-touch-pan = Faites glisser le plan, pincez pour zoomer. Choisissez un outil pour le modifier.
map-how-erase = Un clic retire ce qui est au-dessus. Un cadre efface tout.
map-touch-erase = Touchez pour retirer ce qui est au-dessus. Un cadre efface tout.
map-how-tile = Cliquez pour poser. La tuile s’aimante aux accès libres, sauf avec Alt ; R la fait pivoter.
map-touch-tile = Touchez pour essayer, puis touchez la tuile pour la poser.
map-how-paste = Cliquez pour poser. R fait pivoter, F retourne.
map-touch-paste = Touchez pour essayer, puis touchez à nouveau pour poser.
map-how-line = Tracez une ligne droite.
map-how-room = Tracez un cadre, ou désignez le centre d’une salle de 3 sur 3.
map-how-join = Tracez une ligne à travers les sections qui doivent brûler ensemble.
map-how-part = Encadrez les cases qui doivent former une section à part.
map-how-toggle = Désignez une case. Recommencez pour retirer.
map-how-area = Désignez le bout d’un couloir, ou le mur voisin d’une case. Désignez la zone pour la retirer.
map-how-duct = Tracez à travers le mur, d’une case à une autre. Repartez de son extrémité pour faire un coude.
map-how-zone = Désignez une tuile pour la marquer en entier, ou tracez un cadre.
map-how-squares = Désignez une case, ou tracez un cadre.
map-how-piece = Désignez une case.
map-how-wall = Désignez le mur voisin d’une case.
map-how-cabin = Désignez son coin supérieur gauche, ou tracez un cadre, à une case du sol existant.
map-how-pick-bottom = Désignez sa case d’arrivée, à un niveau inférieur.
map-how-pick-wires = Désignez les portes qu’elle ouvre et les zones d’entrée qu’elle condamne.
map-how-pick-gate = Désignez une case voisine de la cabine.
map-how-pick-cabin = Désignez le coin supérieur gauche de la seconde cabine, à n’importe quel niveau.
map-how-pick-place = Désignez la case où poser l’objet.

## Pourquoi rien ne s’est passé, ou moins que prévu

map-note-overlap = La place manque à cet endroit.
map-note-needs-floor = Cela se pose sur le sol, et pas sur une porte.
map-note-needs-wall = Cela se pose dans le mur, à côté d’une seule case.
map-note-needs-block = Il faut à la pompe 2 cases sur 2.
map-note-needs-lower = L’arrivée doit être une case d’un niveau inférieur.
map-note-needs-wire = Une console ne commande que des portes et des zones d’entrée.
map-note-no-dock = Une mission compte au plus cinq points d’abordage.
map-note-no-letter = Les 26 lettres de zone sont prises.
map-note-no-taker-deploy = Zone marquée, mais aucune escouade ne peut encore s’y déployer.
map-note-no-taker-goal = Zone marquée. Choisissez maintenant un objectif à cible, et attribuez-la-lui.
map-note-no-taker-exit = Zone marquée. Choisissez maintenant un objectif à sorties, et attribuez-la-lui.
map-note-too-wide = Un niveau ne peut dépasser 128 cases de côté.
map-note-too-much-floor = Un plan ne peut compter plus de 5 000 cases.
map-note-copied = Copié. Vous pouvez coller à n’importe quel niveau.
map-blank = { $rules ->
        [skirmish] Tracez ici un rectangle pour peindre la première salle.
       *[other] Choisissez une tuile, puis cliquez ici pour la poser. La suivante s’ajuste à ses ouvertures.
    }
