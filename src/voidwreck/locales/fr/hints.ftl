## Les raisons du stratège

hint-routine = C’est le choix le plus sûr, au vu des probabilités exactes et des distances.
hint-end = Il n’y a plus rien d’utile à faire pendant cette phase.
hint-pass = Mieux vaut laisser passer cette occasion.
hint-gain =
    { $topic ->
        [objective] Cela vous rapproche de l’objectif.
        [ground] Vous gagnez du terrain.
        [kills] Vous avez de bonnes chances de faire mal à l’ennemi.
        [losses] Vous préservez vos troupes.
        [danger] Vos troupes sont moins exposées.
        [threat] Vous menacez l’ennemi.
        [supplies] Vous êtes mieux préparé pour la suite.
       *[hindrance] Vous retardez l’ennemi.
    }
hint-weighed = Le meilleur de { $courses } plans. Après { $samples } simulations, vos chances sont estimées à { $chance } %, contre { $other } % pour le suivant.
hint-close = Sur { $courses } plans essayés en { $samples } simulations, aucun ne fait nettement mieux que celui-ci, qui vous donne { $chance } % de chances (un autre en donnait { $other } %).
hint-edge =
    Surtout, { $topic ->
        [objective] il sert mieux l’objectif.
        [ground] il vous mène plus loin.
        [kills] il coûte plus cher à l’ennemi.
        [losses] il vous coûte moins cher.
        [danger] il expose moins vos troupes.
        [threat] il met davantage l’ennemi sous pression.
        [supplies] il ménage vos ressources.
       *[hindrance] il ralentit davantage l’ennemi.
    }

## Demander conseil

hint-ask = Conseil
hint-title = Le conseil du stratège
hint-thinking = Le stratège réfléchit…
hint-follow = Jouer ce coup
hint-online = Pas de conseils dans une partie en ligne entre deux joueurs.
hint-failed = Le stratège n’a pas trouvé de conseil. La cause figure dans le journal du serveur.
hint-order-buy = Acheter : { $squad_name }, équipement { $second }
hint-order-breed = Engendrer : { $unit_name }
hint-order-enlist = Enrôler : { $squad_name }
hint-order-shift = Déplacer { $subject } vers : { $box_name }
hint-order-explore = Explorer : { $line_name }
hint-order-duct = Prendre le canal : { $line_name }
hint-order-meet = Affronter la carte : { $line_name }
hint-order-storm = Attaquer l’objectif : { $line_name }
hint-order-bypass = Contourner : { $line_name }
hint-order-commit = Engager le blip { $subject }
hint-order-lay = Poser l’élément en colonne { $subject }, rangée { $second }, tourné de { $degrees } degrés
hint-order-gate = Placer l’entrée sur le côté { $side } de { $subject }
hint-order-post = Poster le blip { $subject } en { $second }
hint-order-cell = Placer une cellule de téléportation en { $subject }
hint-order-unveil = Révéler { $subject }
hint-order-join = Engager { $subject } dans la bataille
hint-order-summon = Téléporter le blip { $subject }
hint-order-send = Envoyer le blip { $subject } à la cellule en { $second }
hint-order-parry = Parer le dé { $subject }
hint-order-psi = Points psy à dépenser : { $subject }
hint-order-fate = Dépenser un point de destin ({ $piece }) : le dé { $second } devient un { $third }

## Les niveaux de l’ordinateur

level-label = Ordinateur
level-name =
    { $level ->
        [novice] Novice
        [tactician] Tacticien
       *[planner] Stratège
    }
level-hint =
    { $level ->
        [novice] Facile : il oublie des figurines et laisse passer des occasions.
        [tactician] Normal : il joue selon les probabilités exactes.
       *[planner] Difficile : il simule ses coups avant de choisir.
    }

## L’équilibre d’une mission

lean-even = Équilibrée
lean-favours = Avantage aux { $seat ->
        [marines] Marines
        [aliens] Genestealers
        [red] Rouges
       *[blue] Bleus
    }
lean-favours--crusade = Avantage aux { $seat ->
        [marines] Marines
       *[aliens] Tyranids
    }
lean-detail = Victoires en simulation entre tacticiens : { $first } { $wins }, { $second } { $losses }.
