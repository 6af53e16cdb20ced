## Le briefing d’une croisade

fact-first-game = Les scouts gagnent en détruisant ou en capturant le cortex énergétique, au bout d’une seule ligne d’attaque.
fact-big-battle = Une seule bataille, sur un plan connu. Un camp perd s’il finit son tour sans aucune pièce sur le plateau.
fact-air-vents = Les Marines gagnent en capturant intacts deux des trois orifices d’aération.
fact-vp = Un objectif primaire rapporte 30 points de victoire, un secondaire 10. Chaque Marine perdu dans une attaque manquée en coûte un.
fact-buying = Les joueurs achètent leurs forces : { $marines } points d’attaquants, { $tyranids } de Tyranids.
fact-attackers = Attaquants, { $points } points : { $squads }.
fact-hive = Tyranids, { $points } points : seul leur joueur sait ce que cachent les blips.
fact-column = Renforts : { $column ->
        [skirmish] escarmouche, jusqu’à un blip
        [raid] raid, jusqu’à deux blips
       *[all-out] assaut total, un à trois blips
    } par tour.
fact-variant = { $variant ->
        [hulk-blips] Le pool contient aussi des blips de genestealers de Space Hulk.
        [hybrid-blips] Les Tyranids peuvent avoir des blips d’un seul hybride.
        [purestrain-blips] Les Tyranids peuvent avoir des blips de 4 à 6 genestealers.
        [floor-plans] Les batailles se livrent dans les couloirs d’un space hulk.
        [wide] Les batailles se livrent dans les couloirs d’un space hulk, dont certains sont larges.
        [stealers-only] Les seuls défenseurs sont des genestealers et des hybrides.
        [chaos] Les attaquants sont des Space Marines du Chaos, et peuvent amener des cultistes.
        [heroes] Les héros sont permis, mais coûtent plus cher.
        [forces] La mission a ses propres listes de forces.
       *[cards] La mission a ses propres cartes ou tables de rencontres.
    }

## Les problèmes d’un fichier de croisade

problem-not-in-game = « { $key } » ne sert à rien avec game = "{ $game }".
problem-size-row = Un assaut se joue avec l’un de ces totaux de points de Marines : { $valid }.
problem-id-shape = « { $word } » ne peut pas servir d’identifiant. Utilisez au plus { $most } lettres sans accent, chiffres et traits d’union, en commençant par une lettre.
problem-reserved-id = Les règles se réservent « { $word } ».
problem-no-volley = Il faut à une arme « snap », « aimed » ou les deux.
problem-swap-count = Le peloton n’a que { $most } « { $word } » à échanger.
problem-loadouts = Cet échange donne { $count } pelotons différents ; la limite est de { $most }.
problem-hulk-average = Les blips de Space Hulk doivent valoir deux genestealers en moyenne : ceux-ci en comptent { $count } en tout, et non { $wanted }.
problem-nothing-to-buy = Les Marines ne peuvent acheter aucun de ces pelotons avec { $most } points.
problem-one-force = Donnez à la fois [marines] et [tyranids], ou aucun des deux pour laisser les joueurs acheter.
problem-squad-options = « { $word } » { $most ->
        [0] n’a pas d’option
        [one] n’a droit qu’à une option
       *[other] a droit à { $most } options au plus
    }.
problem-purchase = Impossible d’acheter « { $word } » : { $cause ->
        [chaos-only] il faut chaos = true dans [variants]
        [no-heroes] dans une grande bataille, un héros demande heroes = true dans [variants]
        [one-hero] une force n’a qu’un héros de chaque sorte
        [no-counter] les 24 marqueurs sont déjà pris
        [no-blip] il ne reste aucun blip pour cela
       *[variant] la table [variants] ne le permet pas
    }.
problem-over-budget = Cette force coûte { $count } points, et son camp en a { $most }.
problem-pool-size = Le pool compte { $count } blips ; il en faut { $game ->
        [big-battle] au plus
       *[assault] exactement
    } { $most }.
problem-stealers-pool = Avec stealers_only, le pool ne contient que des blips de Space Hulk. Retirez « pool ».
problem-draws = Le pool n’a que { $most } blips à tirer.
problem-deck-size = Le paquet compte { $count } cartes en plus de ses canaux et objectifs primaires ; il en faut au moins { $least }.
problem-fixed-card = Le nombre de cartes « { $word } » est fixé à { $count } : un paquet garde ses trois canaux et ses trois objectifs primaires.
problem-objective-once = Un objectif figure une fois au plus dans le paquet.
problem-card-key = Une carte de type « { $kind } » n’a pas de « { $key } ».
problem-table-kind = La table « { $word } » contient des résultats d’un autre type : { $kind }.
problem-unused-table = Aucune [[card]] n’utilise la table « { $word } ».
problem-faces = Une ligne couvre une suite de faces entre 1 et { $most }, et non de { $first } à { $last }.
problem-face-twice = La face { $face } figure déjà dans une ligne précédente.
problem-face-missing = Aucune ligne ne couvre { $count ->
        [one] la face
       *[other] les faces
    } { $faces }.
problem-strangers-only = Seule une table d’étrangers a « { $key } ».
problem-tile-number = Il n’y a pas de plateau { $tile } : ceux de ce plan vont de 1 à { $most }. La variante « floor_plans » choisit la série.
problem-tile-degrees = Ce plateau ne peut tourner que de ces degrés : { $valid }.
problem-tile-overlap = Le plateau { $tile } occupe déjà cette colonne et cette rangée.
problem-tile-apart = Aucun chemin ne mène du plateau { $first } au plateau { $tile }.
problem-gate-tile = Le plateau { $tile } n’est pas sur le plan.
problem-gate-side = Une zone d’entrée ne peut pas toucher ce côté du plateau { $tile }. { $count ->
        [0] Ce plateau n’a aucun côté libre pour cela.
       *[other] Choix possibles : { $valid }.
    }
