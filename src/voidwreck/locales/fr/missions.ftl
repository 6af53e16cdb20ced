## A mission's briefing

fact-squad = Escouade { $squad } : { $count ->
        [one] un Marine
       *[other] { $count } Marines
    }, { $sergeants ->
        [0] sans sergent
        [one] dont un sergent
       *[other] dont { $sergeants } sergents
    }, { $flamers ->
        [0] sans lance-flammes
        [one] avec un lance-flammes
       *[other] avec { $flamers } lance-flammes
    }.
fact-anywhere = L’escouade { $squad } se déploie librement.
fact-shots = Chaque lance-flammes de l’escouade { $squad } dispose { $count ->
        [one] d’un seul tir
       *[other] de { $count } tirs
    }.
fact-cat = Un Marine de l’escouade { $squad } porte le C.A.T.
fact-blips = { $start ->
        [0] Aucun blip
        [one] Un blip
       *[other] { $start } blips
    } au départ, { $turn ->
        [0] et aucun renfort
       *[other] puis { $turn } par tour
    }.
fact-mix = Pions blip : { $ones } de valeur 1, { $twos } de valeur 2, { $threes } de valeur 3.
fact-scattered = Les joueurs placent les Marines à tour de rôle, un au plus par zone marquée.
fact-no-lurking = Rien ne peut rester à l’affût, et un Marine à 6 cases ou moins bloque une zone d’entrée.
fact-no-flames = Les Marines perdent si un lance-flammes tire vers la zone interdite aux flammes ou depuis celle-ci.
fact-duct = Les aliens gagnent s’ils percent le conduit.

## A modern mission's briefing

fact-roster = Escouade { $squad } : { $roster }.
fact-torpedo = L’escouade { $squad } arrive par torpille d’abordage au tour { $round }.
fact-airlock = L’escouade { $squad } commence hors du plateau, dans une zone contrôlée par les Marines.
fact-objects = { $kind ->
        [archive] { $count ->
            [one] les archives
           *[other] { $count } lots d’archives
        }
        [survivor] { $count ->
            [one] un survivant
           *[other] { $count } survivants
        }
        [canister] { $count ->
            [one] une bonbonne de toxine
           *[other] { $count } bonbonnes de toxine
        }
        [beacon] { $count ->
            [one] une balise de téléportation
           *[other] { $count } balises de téléportation
        }
       *[loot] { $count ->
            [one] une relique
           *[other] { $count } reliques
        }
    }
fact-carries = L’escouade { $squad } commence avec { fact-objects }.
fact-large-mix = Pions blip : { $ones } de valeur 1, { $twos } de valeur 2, { $threes } de valeur 3, { $fours } de valeur 4, { $fives } de valeur 5, { $sixes } de valeur 6.
fact-large-blips = La pile compte aussi six grands blips, de valeur 4 à 6.
fact-finite = La pile de blips n’est jamais remélangée : une fois épuisée, plus rien n’arrive.
fact-aliens = { $kind ->
        [blip] { $count ->
            [one] un blip
           *[other] { $count } blips
        }
        [broodlord] { $count ->
            [one] un Genestealer Alpha
           *[other] { $count } Genestealers Alpha
        }
        [ravener] { $count ->
            [one] un Rôdeur
           *[other] { $count } Rôdeurs
        }
        [termagant] { $count ->
            [one] un Termagant
           *[other] { $count } Termagants
        }
        [hormagaunt] { $count ->
            [one] un Hormagaunt
           *[other] { $count } Hormagaunts
        }
       *[genestealer] { $count ->
            [one] un Genestealer
           *[other] { $count } Genestealers
        }
    }
fact-placed = Déjà sur le plateau : { fact-aliens }.
fact-species = Les blips peuvent cacher jusqu’à { fact-aliens }.
fact-monsters = Genestealers Alpha et Rôdeurs sont limités à { $count } au total.
fact-breaches = { $count ->
        [one] Une brèche est ouverte
       *[other] { $count } brèches sont ouvertes
    } dès le départ.
fact-new-breaches = Les aliens peuvent ouvrir { $count ->
        [one] une brèche
       *[other] { $count } brèches, une par tour,
    } { $zones ->
        [0] n’importe où
       *[other] dans les zones prévues
    }.
fact-breach-blips = À chaque tour, chaque brèche dégagée amène un blip de plus.
fact-breach-inlets = Les renforts peuvent arriver par une brèche, mais les brèches n’en amènent pas davantage.
fact-needs-all = Les Marines doivent remplir tous les objectifs.
fact-deadline = Les Marines perdent s’ils n’ont pas gagné à la fin du tour { $round }.
fact-doors-stick = La première fois qu’un Marine tente d’ouvrir une porte, elle se bloque sur 1 ou 2.
fact-stuck-doors = { $count ->
        [one] Une porte est bloquée
       *[other] { $count } portes sont bloquées
    } dès le départ.
fact-ducts = Les aliens peuvent se glisser dans { $count ->
        [one] un conduit de ventilation
       *[other] { $count } conduits de ventilation
    }.
fact-vacuum = Le vide se propage par les portes ouvertes. Un alien qui s’y trouve lance un dé de moins au corps à corps.
fact-lift-off = Un ascenseur fait quitter le plateau à ses passagers.
fact-beacon = La balise de téléportation { $zones ->
        [0] fonctionne partout
       *[other] ne fonctionne que dans la zone marquée
    }.
fact-fragile = Une arme qui frappe toute une section y détruit tout objet fragile.
fact-grenades = Les Capitaines disposent d’un lance-grenades.
fact-no-sustained = Pas de tir soutenu, sauf avec une visée laser.
fact-bonus = Les Marines disposent { $count ->
        [one] d’un point de commandement bonus
       *[other] de { $count } points de commandement bonus
    } pour toute la mission.

## A file that cannot be read

problem-unknown-mission = Aucune mission ni aucun fichier ne porte ce nom. Vouliez-vous dire { $valid } ?
problem-no-file = Ce fichier n’existe pas.
problem-folder = C’est un dossier, pas un fichier de mission.
problem-not-a-file = C’est un périphérique ou un tube, pas un fichier de mission.
problem-unreadable = Impossible de lire le fichier : { $reason }.
problem-too-large = Un fichier de mission est limité à 1 Mo.
problem-not-text = Ce n’est pas un fichier texte. Enregistrez-le en UTF-8.
problem-empty-file = Le fichier est vide.
problem-control-character = Une mission ne peut pas contenir le caractère de contrôle { $character }.
problem-not-editable = L’éditeur connaît les règles classiques, modernes et d’escarmouche. Modifiez ce fichier dans un éditeur de texte.
problem-more = Il reste d’autres problèmes. Corrigez d’abord ceux-ci.

## TOML

problem-syntax = Ce n’est pas du TOML valide ({ $detail }).
problem-syntax-value = Valeur attendue : un texte entre guillemets droits, un nombre, une liste, true ou false.
problem-syntax-twice = Cette clé ou cette table figure deux fois.
problem-syntax-unclosed = Il manque une virgule, un crochet fermant ou une accolade fermante avant cet endroit.
problem-syntax-statement = Ligne attendue : clé = valeur, ou un en-tête de [table].
problem-syntax-quote = Il manque les guillemets fermants de ce texte.
problem-too-complex = Trop de niveaux d’imbrication, ou trop de valeurs, pour une mission.
problem-long-word = « { $word } » est trop long pour une clé ou un nombre.

## Keys and values

problem-hint = { $hint ->
        [nearest] Vouliez-vous dire « { $valid } » ?
       *[choices] Choix possibles : { $valid }.
    }
problem-unknown-key = Clé inconnue : « { $word } ». { problem-hint }
problem-unknown-word = Valeur inconnue : « { $word } ». { problem-hint }
problem-unknown-marine = Marine inconnu : « { $word } ». { problem-hint }
problem-unknown-zone = Le plan n’a pas de zone « { $word } ». { $count ->
        [0] Marquez ses cases d’une lettre.
       *[other] Zones du plan : { $valid }.
    }
problem-newer-format = Ce format demande une version plus récente de Voidwreck. Celle-ci lit format = 1.
problem-missing-key = Il manque la clé « { $key } ».
problem-missing-table = Une mission doit avoir au moins une table [[{ $key }]].
problem-repeated = « { $word } » figure deux fois.
problem-empty = « { $key } » ne peut pas être vide.
problem-too-many = « { $key } » est limité à { $most ->
        [one] un élément
       *[other] { $most } éléments
    }.
problem-too-long = Ce texte compte { $count } caractères ; la limite est de { $most }.
problem-lean = Il ne peut pas y avoir plus de victoires que les { $games } parties jouées.
problem-expected-table = « { $key } » doit être une table de clés et de valeurs.
problem-expected-text = « { $key } » attend un texte entre guillemets.
problem-expected-boolean = « { $key } » doit valoir true ou false, sans guillemets.
problem-expected-number = « { $key } » attend un nombre entier de { $least } à { $most }, sans guillemets.

## The plan

problem-plan-size = Ce dessin mesure { $width } cases sur { $height } ; la limite est de { $most } dans chaque sens.
problem-floor-count = Le sol du plan doit compter de 1 à { $most } cases, et non { $count }.
problem-plan-character = « { $character } » n’a pas de sens sur un plan. Utilisez # ou une espace (mur), . (sol), + ou / (porte), @ (zone d’entrée) ou une lettre (zone).
problem-sections-character = « { $character } » ne peut pas désigner une section. Utilisez une lettre de A à Z ou un chiffre.
problem-disconnected = { $count ->
        [one] Cette case est coupée
       *[other] Ces { $count } cases sont coupées
    } du reste du plan.
problem-door-in-the-open = Une porte doit avoir du sol sur deux côtés opposés et un mur sur les deux autres.
problem-no-section = { $count ->
        [one] Le plan a ici une case de sol, à laquelle
       *[other] Le plan a, à partir d’ici, { $count } cases de sol auxquelles
    } il manque la lettre ou le chiffre d’une section.
problem-section-on-wall = Une section couvre { $count ->
        [one] cette case
       *[other] { $count } cases à partir d’ici
    }, là où le plan n’a pas de sol.
problem-too-many-entries = Un plan est limité à { $most } zones { $kind ->
        [airlock] contrôlées par les Marines
       *[entry] d’entrée
    }.
problem-area = { $kind ->
        [airlock] Une zone contrôlée par les Marines
       *[entry] Une zone d’entrée
    }
problem-entry-neighbours = { problem-area } doit jouxter une case de sol et une seule ; celle-ci en jouxte { $count }.
problem-entry-at-door = { problem-area } ne peut pas donner sur une porte. Intercalez une case de sol.
problem-unused-zone = La zone { $zone } ne sert à aucune escouade, aucun objectif ni aucune règle spéciale.

## A game that could not be played or won

problem-deploy-squares = Il faut { $count } cases pour déployer cette escouade, qui n’en a que { $left }.
problem-deploy-shared = Les autres escouades peuvent prendre la place de celle-ci : il lui en faut pour { $count }, et il n’en resterait que pour { $left }.
problem-deploy-scattered = Les Marines dispersés occupent chacun une zone : il en faut { $count } à cette escouade dans « deploy », et elle ne peut compter que sur { $left }.
problem-needs-flamer = « { $key } » nécessite un Marine armé d’un lance-flammes.
problem-needs-entry = « { $key } » nécessite une zone d’entrée (@) sur le plan.
problem-cat-without-rescue = Le C.A.T. nécessite un objectif de type « rescue ».
problem-carrier-without-cat = « carrier » nécessite une escouade avec cat = true.
problem-rescue-cat = « rescue » nécessite une escouade, et une seule, avec cat = true.
problem-blips-room = { $count } blips ne peuvent pas arriver à la fois : les pions et les zones d’entrée (trois blips chacune) en permettent { $most }.
problem-objective-twice = Une mission ne peut avoir qu’un objectif de chaque type.
problem-burn-forbidden = La zone { $zone } doit brûler, mais « no_flames » couvre toutes ses sections.
problem-burn-shots = Il faut au moins { $count } tirs pour brûler ces zones, mais les lance-flammes n’en ont que { $most }.
problem-kill-count = Les Marines doivent tuer { $count } aliens, mais les blips en amènent au plus { $most }.
problem-blockade-force = Il faut au moins { $count } Marines pour bloquer toutes les zones d’entrée, mais l’effectif est de { $most }.
problem-escape-count = { $count } Marines doivent s’échapper, mais l’effectif est de { $most }.
problem-duct-wall = Le conduit nécessite une case de la zone { $zone } bordée d’un mur au nord.

## The modern rules' pieces

problem-needs-modern = « { $word } » relève des règles modernes : il faut rules = "modern".
problem-classic-levels = Une mission classique n’a qu’un niveau. Pour en avoir plusieurs, il faut rules = "modern".
problem-classic-blip = Un blip classique vaut de 1 à 3. Pour un blip de valeur { $value }, il faut rules = "modern".
problem-expected-square = « { $word } » n’est ni la lettre d’une zone ni une case telle que "3,4", ou "3,4,1" un niveau plus bas.
problem-unknown-level = La case { $square } est sous le dernier niveau. Les niveaux se comptent à partir de 0, et cette mission en a { $count }.
problem-unknown-area = Le plan n’a pas de zone « { $word } ». { $count ->
        [0] Marquez-en une avec { $mark }.
       *[other] Il comporte : { $valid }.
    }
problem-duct-shape = Un conduit est une ligne d’au moins trois ~, sans embranchement ni boucle.
problem-duct-end = L’extrémité d’un conduit doit jouxter une case de sol et une seule ; celle-ci en jouxte { $count }.
problem-piece-squares = Les éléments d’une mission peuvent occuper { $most } cases en tout.
problem-not-floor = La case { $square } n’est pas une case de sol. Colonnes et lignes se comptent à partir de 0, en haut à gauche.
problem-not-in-wall = Cet élément se place dans un mur qui jouxte une seule case de sol, ce qui n’est pas le cas en { $square }.
problem-not-a-door = Il n’y a pas de porte sur la case { $square }.
problem-pump-shape = Un système de ventilation occupe un carré de 2 cases sur 2. Indiquez les quatre.
problem-object-place = Un objet demande soit « at », soit « squad », mais pas les deux.
problem-shaft-count = « to » doit compter autant de cases que « at », qui en a { $count }.
problem-shaft-bottom = La descente depuis { $top } doit aboutir sur le sol d’un niveau inférieur, ce qui n’est pas le cas en { $square }.
problem-dock-margin = Une torpille en { $square } dépasserait du plan en haut ou à gauche. Laissez cinq cases de mur derrière sa rampe.
problem-dock-room = Une torpille demande, derrière sa rampe, cinq cases de mur qui ne touchent ni sol, ni conduit, ni autre point d’amarrage. La case { $square } la gêne.
problem-cabin-shape = Les deux cabines d’un ascenseur doivent avoir la même forme et la même orientation.
problem-cabin-section = Une cabine doit former une section à elle seule, sans aucune autre case.
problem-cabin-gate = « gate » doit désigner la seule case de sol qui jouxte la cabine.
problem-lift-door = L’accès d’un ascenseur doit être une porte fermée (+), ce qui n’est pas le cas en { $square }.
problem-turbo-lift = Un turbo-ascenseur a deux arrêts, à des niveaux différents, et des cabines de six cases.
problem-two-arrivals = Une escouade n’admet qu’une des clés « deploy », « airlock » et « torpedo ».

## A modern game that could not be played or won

problem-modern-character = « { $character } » n’a pas de sens sur un plan. Utilisez # ou une espace (mur), . (sol), + ou / (porte), ! (porte bloquée), % (débris), = (caisse), ~ (conduit), @ (zone d’entrée), ^ (zone contrôlée par les Marines) ou une lettre (zone).
problem-thing = { $kind ->
        [door] une porte
        [crate] une caisse
        [tank] un réservoir
        [control] le contrôleur du réacteur
        [pump] la ventilation
        [field] un bouclier d’énergie
        [rubble] des débris
        [breach] une brèche
        [ladder] l’extrémité d’une échelle
        [pit] un piège
        [pit-bottom] le fond d’un piège
        [cabin] une cabine d’ascenseur
        [absent-cabin] une cabine absente au départ
        [gate] l’accès d’un ascenseur
        [console] une console
        [dock] un point d’amarrage
        [landing] le débouché d’une torpille
        [entry] le débouché d’une zone d’entrée
        [airlock] le débouché d’une zone contrôlée par les Marines
        [duct] la bouche d’un conduit
        [deployment] une zone de déploiement
       *[other] un autre élément
    }
problem-square-taken = Cet élément ne peut pas partager la case { $square } avec { problem-thing }.
problem-way-blocked = Ni une zone ni un conduit ne peuvent donner sur { problem-thing }, comme c’est le cas en { $square }.
problem-too-many-placed = Au plus { $most } éléments de type « { $kind } » peuvent commencer sur le plateau.
problem-zone-full = La zone { $zone } n’a aucune case libre pour un Marine dispersé.
problem-unknown-squad = Cette escouade n’existe pas. Les escouades se comptent à partir de 1, et cette mission en a { $count }.
problem-no-carrier = Cette escouade n’a plus de Marine pour porter cet objet : une bonbonne occupe un Marine à elle seule.
problem-torpedo-seats = Une torpille contient { $most } figurines, et cette escouade en compte { $count }.
problem-torpedo-docks = Chaque torpille demande une table [[piece]] de type « dock ». Torpilles : { $count } ; points d’amarrage : { $most }.
problem-after-deadline = Il faudrait atteindre le tour { $round }, mais « deadline » arrête la partie au tour { $most }.
problem-wolves = Cette escouade a { $count ->
        [one] un loup
       *[other] { $count } loups
    } et des maîtres pour { $most }. Un Seigneur Loup en mène quatre, un Garde Loup solitaire deux.
problem-cat-off-the-map = L’escouade qui porte le C.A.T. doit se déployer sur le plateau.
problem-needs-apothecary = « { $key } » nécessite un Apothicaire.
problem-carrier-without-object = « carrier » nécessite un objet à porter, ou une escouade avec cat = true.
problem-needs-key = « { $key } » est sans effet sans « { $needed } ».
problem-needs-piece = « { $key } » nécessite une table [[piece]] de type « { $kind } ».
problem-monsters = « monsters » ne fait que limiter le total de « broodlords » et de « raveners ». Indiquez-les aussi.
problem-too-few-pieces = Cet objectif demande { $count } × « { $kind } », et les tables [[piece]] en donnent { $most }.
problem-nothing-to-break = La zone { $zone } ne contient aucun élément « tank », « control » ou « crate ». Placez-en un avec [[piece]].
problem-glands-count = Il faut prélever les glandes de { $count }, mais l’effectif n’est que de { $most } sans l’Apothicaire.
problem-cleanse-endless = « cleanse » nécessite finite = true dans [blips], sans quoi l’ennemi ne s’épuise jamais.
problem-cleanse-stack = Les { $count } blips de la pile doivent tous entrer en jeu, mais seuls { $most } le peuvent.
problem-slay-count = Les Marines doivent tuer { $count } × « { $kind } », mais [[piece]], [aliens] et les blips en amènent au plus { $most }.
problem-out-of-reach = Aucun Marine ne peut atteindre la case { $square }, nécessaire à cet objectif. Les Marines ne remontent pas les pièges et n’entrent pas dans les conduits.
problem-exit-wall = La sortie { $zone } nécessite une case libre bordée d’un mur à franchir, avec du sol du côté opposé.
problem-no-way-off = Cet objectif nécessite une issue : « exits », un ascenseur à un seul arrêt, ou une balise que les Marines puissent atteindre et utiliser.
problem-retrieve-reach = Les Marines doivent en évacuer { $count }, mais ne peuvent en atteindre et en emporter que { $most }.
problem-escape-reach = Marines qui doivent s’échapper : { $count }. Marines qui ont accès à une issue : { $most }.

## Warnings

warning-wolves-teleport = Avertissement : les Space Wolves ne se téléportent jamais, or cette escouade peut se déployer dans une salle. Donnez-lui une torpille, un sas ou un couloir.
warning-wolves-rivals = Avertissement : les Space Wolves évitent de combattre aux côtés de la Deathwing.
warning-no-captain = Avertissement : seuls les Capitaines portent des grenades, et l’effectif n’en compte aucun.
warning-slay-optional = Avertissement : le joueur alien peut rendre cet objectif impossible en ne révélant aucun « { $kind } ». Placez-le sur le plateau avec [[piece]].
