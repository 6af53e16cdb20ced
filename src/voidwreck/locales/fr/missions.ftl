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
problem-too-many-entries = Un plan est limité à { $most } zones d’entrée.
problem-entry-neighbours = Une zone d’entrée doit jouxter une case de sol et une seule ; celle-ci en jouxte { $count }.
problem-entry-at-door = Une zone d’entrée ne peut pas donner sur une porte. Intercalez une case de sol.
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
