# Les noms des livres de règles, et les libellés des actions, des chances et des objectifs.

name-marine = Marine { $number }
name-sergeant = Sergent { $number }
name-flamer = Lance-flammes { $number }
name-genestealer = Genestealer { $number }
name-blip = Blip { $number }
name-entry = Entrée { $number }

unit-marine = Marine
unit-sergeant = Sergent
unit-flamer = Marine au lance-flammes
unit-genestealer = Genestealer
unit-blip = Blip
object-cat = C.A.T.

seat-marines = Marines
seat-aliens = Genestealers

facing-north = nord
facing-east = est
facing-south = sud
facing-west = ouest

phase-setup = Mise en place
phase-reinforcement = Renforts
phase-action = Actions
phase-end = Phase finale

marker-overwatch = État d’alerte
marker-jammed = Enrayé
marker-lurking = Doit attendre

action-walk = Se déplacer
action-turn = Pivoter
action-face = S’orienter
action-door = Porte
action-shoot = Tirer
action-overwatch = État d’alerte
action-clear-jam = Réparer
action-flame = Lance-flammes
action-self-destruct = Autodestruction
action-assault = Corps à corps
action-convert = Convertir
action-leave = Sortir
action-take-cat = Prendre le C.A.T.
action-pass-cat = Passer le C.A.T.
action-place = Placer
action-assign = Placer
action-choose = Choisir
action-end = Fin du tour
action-pass = Passer
action-drop-overwatch = Quitter l’état d’alerte
action-resign = Abandonner

odds-kill = Tuer
odds-destroy = Détruire
odds-tie = Sans effet
odds-die = Être tué
odds-each = Tuer, pour chaque pièce
odds-success = Réussite
odds-dropped = Lâché
odds-damaged = Endommagé

goal-burn =
    { $total ->
        [1] Incendier la salle marquée
       *[other] Incendier les salles marquées : { $done } sur { $total }
    }
goal-kill = Tuer { $total } Genestealers : { $done } pour l’instant
goal-blockade = Bloquer toutes les entrées : { $done } sur { $total }
goal-rescue = Porter le C.A.T. jusqu’à une sortie
goal-escape = Faire sortir { $total } { $total ->
        [one] Marine
       *[other] Marines
    } : { $done } pour l’instant
goal-hold = Tenir { $total } tours : { $done } pour l’instant
