# The events of a skirmish.

skirmish-faction-drawn = L’ennemi est tiré au sort : { skirmish-faction }.
skirmish-objective-drawn = L’objectif est tiré au sort : { skirmish-objective }.
skirmish-roll-off =
    Rouge et Bleu lancent un dé : { $seat ->
        [neither] égalité
       *[other] { skirmish-side } jouera en premier
    }.
skirmish-zone = { skirmish-side } choisit la zone d’entrée { $zone }.
skirmish-appeared = { skirmish-side } cache { $piece } dans une salle.
skirmish-turn-start = Tour { $round } : à { skirmish-side } de jouer
skirmish-hunt =
    Phase adverse : { $count ->
        [one] un ennemi traque
       *[other] { $count } ennemis traquent
    } { skirmish-team }.
skirmish-quarry = { $piece } traque désormais { skirmish-team }.

skirmish-event-roll =
    Jet d’événement : { $result ->
        [hit] un 1, il se passe quelque chose
       *[miss] rien ne se passe
    }.
skirmish-event =
    Événement : { $result ->
        [door] une porte peut être ouverte ou fermée
        [swap] deux figurines peuvent être interverties
        [random-ap] un dé de PA supplémentaires
       *[other] des PA supplémentaires
    }.
skirmish-no-swap = Aucun échange n’est possible : l’événement est relancé.
skirmish-extra-ap = { skirmish-side } a { $count } PA de plus à répartir dans cette phase.
skirmish-door =
    Une porte { $state ->
        [open] s’ouvre
       *[closed] se ferme
    } toute seule.
skirmish-moved = { $piece } prend la place de { $other }.

skirmish-revealed = { skirmish-side } découvre { $piece } : sa valeur est { $value }.
skirmish-joker = { $piece } est un joker, et compte pour { $value }.
skirmish-removed =
    { $cause ->
        [ghost] { $piece } n’était qu’un fantôme.
        [field] { $piece } cachait : { $roster }.
        [exit] { $piece } réussit sa percée et quitte l’épave.
       *[lost] Il n’y a pas de place pour { $piece }, qui est perdu.
    }
skirmish-engaged =
    { $piece } engage { $count ->
        [one] { $other }
       *[other] { $count } adversaires
    }.
skirmish-disengages = { $piece } tente de se désengager.

skirmish-shot =
    { $piece } { $cause ->
        [overwatch] tire en état d’alerte
        [rapid] fait un tir rapide
       *[aimed] tire
    } sur { skirmish-victim }. { skirmish-gun }, sur { skirmish-need } : { skirmish-hits }.
skirmish-blasted =
    { skirmish-gun } : { $cause ->
        [flame] { $piece } lâche un torrent de flammes
       *[blast] le tir de { $piece } explose
    }.
skirmish-stray =
    Le tir se perd, et frappe { $target }{ $count ->
        [one] {""}
       *[other] , tiré au sort parmi { $count } figurines
    }.
skirmish-reroll = { $piece } relance un { $face } ({ skirmish-source }), sur { skirmish-need } : { skirmish-now }.
skirmish-overheat =
    { skirmish-gun } : l’arme surchauffe entre les mains de { $piece }{ $count ->
        [one] {""}
       *[other] , { $count } fois
    }.
skirmish-marked =
    { skirmish-gun } : { $marker ->
        [jammed] un double, l’arme de { $piece } s’enraye !
        [empty] { $piece } doit recharger.
       *[spent] { $piece } a tiré son unique coup.
    }
skirmish-unmarked =
    { $marker ->
        [jammed] { skirmish-gun } : { $piece } désenraye son arme.
       *[empty] { skirmish-gun } : { $piece } recharge.
    }
skirmish-unjamming = { skirmish-gun } : { $piece } s’acharne sur son arme, encore { $left } PA à payer.

skirmish-assault =
    { $piece } { $cause ->
        [riposte] riposte contre
        [parting] frappe au passage
       *[attack] attaque
    } { skirmish-victim }. { $weapon_name }{ $need ->
        [0] {""}
       *[other] , sur { skirmish-need }
    } : { skirmish-hits }.
skirmish-parry = { $piece } pare un { $face }, que { $other } relance, sur { skirmish-need } : { skirmish-now }.
skirmish-rends =
    { $count ->
        [one] Un 6 perfore
       *[other] { $count } résultats de 6 perforent
    } l’armure de { $target }.
skirmish-wound =
    Pour blesser { skirmish-victim }, sur { skirmish-need }{ $rolls ->
        [2] , échecs relancés
       *[other] {""}
    } : { $count ->
        [0] aucune blessure
        [one] 1 blessure
       *[other] { $count } blessures
    }.
skirmish-too-tough = L’attaque est trop faible pour blesser { skirmish-victim }.
skirmish-save =
    { $save ->
        [none] { $piece } n’a pas de sauvegarde
       *[other] { $piece }, { skirmish-save-kind } de { skirmish-need }
    } : { $result ->
        [saved] réussite
        [tended] échec
       *[failed]
            { $left ->
                [0] le dernier point de vie est perdu
               *[other] un point de vie perdu, il en reste { $left }
            }
    }.
skirmish-tended = Le narthécium de { $piece } annule la blessure de { $target }.
skirmish-field-lost = Le champ d’ombre de { $piece } s’éteint pour de bon.
skirmish-bionics =
    Les bioniques de { $piece } demandent un 6 : { $result ->
        [saved] il se relève avec un point de vie
       *[failed] échec
    }.
skirmish-killed = { $piece } est tué.
skirmish-wrecked = La cloison est abattue.

skirmish-relic =
    { $cause ->
        [take] { $piece } prend une relique.
        [pass] { $piece } passe une relique à { $other }.
        [score] { $piece } met une relique à l’abri !
       *[drop] { $piece } lâche une relique.
    }
skirmish-console = { $piece } sabote une console, ce qui en fait { $count } pour son équipe.

skirmish-outcome-met =
    { skirmish-side } { $objective ->
        [relic] a rapporté deux reliques
        [sabotage] a saboté les trois consoles
       *[breakthrough] a fait sortir trois figurines
    }, et gagne.
skirmish-outcome-last = Il ne reste à bord que { skirmish-team }. { skirmish-side } gagne.
skirmish-outcome-none-left = Aucune équipe n’a plus de figurine. La partie est nulle.
skirmish-outcome-ahead =
    Le tour { $round } était le dernier. { skirmish-side } gagne, { $cause ->
        [slain] à progression égale, aux points d’ennemis tués
       *[progress] ayant le plus progressé
    }.
skirmish-outcome-level = Le tour { $round } était le dernier, et les équipes sont à égalité. La partie est nulle.
