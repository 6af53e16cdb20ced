# What the skirmish rules ask, note and refuse.

skirmish-ask-zone = Vous avez perdu le jet : choisissez votre zone d’entrée.
skirmish-ask-deploy = Placez chacune de vos figurines dans votre zone d’entrée.
skirmish-ask-blip = Cachez un blip dans une salle : il peut tomber sur l’une ou l’autre équipe. Blips restants : { $count }.
skirmish-ask-face = { ask-face }
skirmish-ask-act = Choisissez un membre de votre équipe, puis une case ou une cible.
skirmish-ask-hunt = Vous dirigez les ennemis qui traquent votre rival. Choisissez-en un, puis une case ou une cible.
skirmish-ask-expose = Plusieurs blips sont révélés. Lequel placer d’abord ?
skirmish-ask-group = { $piece } vaut { $value }. Qu’est-ce qui attend votre rival ?
skirmish-ask-place = Placez { $piece } au plus près de son blip.
skirmish-ask-reroll = { $piece } peut relancer un dé raté.
skirmish-ask-parry = { $piece } peut parer, et obliger { $other } à relancer une touche.
skirmish-ask-split =
    Qui reçoit le dé { $number } sur { $count }{ $source ->
        [servo-arm] , celui du servo-bras
       *[weapon] {""}
    } ?
skirmish-ask-riposte =
    { $cause ->
        [parting] { $target } se désengage.
       *[riposte] { $target } a attaqué.
    } Qui frappe, et avec quoi ?
skirmish-ask-overwatch = { $target } est en vue. Qui tire, et avec quoi ?
skirmish-ask-area =
    Que touche encore le { $shape ->
        [flame] souffle
       *[blast] gabarit
    } de { $piece } ?
skirmish-ask-door = Vous pouvez ouvrir ou fermer une porte de votre choix.
skirmish-ask-swap =
    { $number ->
        [1] Vous pouvez intervertir deux figurines qu’aucun adversaire ne voit. Choisissez la première.
       *[other] Qui change de place avec { $piece } ?
    }

skirmish-label-end =
    { $phase ->
        [enemy] Finir la phase adverse
       *[imperial] Finir la phase
    }
skirmish-label-zone = Zone { $zone }
skirmish-label-blip = { $piece }, de valeur { $value }
skirmish-label-group = { $roster }, { $points } points
skirmish-label-gun = { skirmish-gun }
skirmish-label-rapid = { skirmish-gun } : tir rapide
skirmish-label-assault = Attaquer : { $weapon_name }
skirmish-label-split = Répartir les dés : { $weapon_name }
skirmish-label-allot =
    { $target } : { $count ->
        [one] 1 dé
       *[other] { $count } dés
    }
skirmish-label-by = { $piece } : { skirmish-gun }
skirmish-label-unjam =
    { $left ->
        [0] Désenrayer : { skirmish-gun }
       *[other] Désenrayer pour { $count } PA : { skirmish-gun }
    }
skirmish-label-reload = Recharger : { skirmish-gun }
skirmish-label-reroll = Relancer le { $face }, pour { skirmish-need } ({ skirmish-source })
skirmish-label-keep = Garder les dés
skirmish-label-parry =
    Parer le { $face }{ $source ->
        [servo-arm] {" "}du servo-bras
       *[weapon] {""}
    }
skirmish-label-no-parry = Garder la parade
skirmish-label-cover = Toucher { skirmish-victim }
skirmish-label-enough = Rien de plus

skirmish-note-needs =
    { $need ->
        [0] Touche automatiquement
       *[other]
            { $count ->
                [one] 1 dé
               *[other] { $count } dés
            }, touche sur { skirmish-need }
    } ; { $wound ->
        [7] ne peut pas blesser
        [6] blesse sur 6
       *[other] blesse sur { $wound }+
    } ; { $save ->
        [none] pas de sauvegarde
       *[other] { skirmish-save-kind } { $saving }+
    }.
skirmish-note-aimed-at = Ce dé vise { $target }.
skirmish-note-caught = Touche aussi { $target }, avec { $percent } % de chances de tuer.
skirmish-note-stray = Un tir raté frappe une figurine en vue au hasard. Il y en a { $count }, dont { $own } du camp du tireur, lui compris.
skirmish-note-once = Ce tir n’est possible qu’une fois par partie.
skirmish-note-reload = Il faudra ensuite recharger, pour 1 PA.
skirmish-note-carries = { $count } × { skirmish-unit } : { $weapon_name }
skirmish-note-engages = Engage { $other }, et doit s’arrêter.
skirmish-note-reveals =
    Révèle { $count ->
        [one] un blip
       *[other] { $count } blips
    }.
skirmish-note-scores = Cela compte pour l’objectif.
skirmish-note-extra-ap = Prend { $count } des PA supplémentaires de l’événement.
skirmish-note-split = Répartissez { $count } dés entre les adversaires. Chacun de ceux qui en reçoivent peut riposter.
skirmish-note-parting =
    { $count ->
        [0] Ne provoque aucune attaque
        [one] Provoque une attaque sans riposte
       *[other] Provoque { $count } attaques sans riposte
    }.
skirmish-note-overwatch = Un tir gratuit sur le premier adversaire qui agit en vue. Cela termine l’activation.
skirmish-note-reckless = Le tir est obligatoire, même si le souffle ou le gabarit menace des amis.
skirmish-note-slow = Arme lente : { $target } riposte même s’il est tué.
skirmish-note-parry = { $target } peut parer une touche, ce dont les chances tiennent compte.

skirmish-refuse-deploy = { $piece } doit commencer sur une case libre de la zone d’entrée de son équipe.
skirmish-refuse-blip = Un blip va sur une case libre d’une salle qui en a moins de { $most }, et chaque salle d’objectif en reçoit d’abord un.
skirmish-refuse-place = { $piece } doit aller sur une case libre au plus près de son blip.
skirmish-refuse-blip-acts = Un blip n’agit pas et ne peut pas être attaqué. Il est révélé dès qu’une figurine impériale le voit.
skirmish-refuse-nothing = { $piece } ne peut plus rien faire dans cette phase.
skirmish-refuse-phase = { $piece } n’agit pas dans cette phase.
skirmish-refuse-other-player = { $piece } est dirigé par { skirmish-side }.
skirmish-refuse-acted = { $piece } a déjà été activé dans ce tour.
skirmish-refuse-fresh = { $piece } a été révélé dans cette phase, et ne peut pas y agir.
skirmish-refuse-points = Cela coûte { $price } PA, plus qu’il n’en reste à { $piece }.
skirmish-refuse-too-far = { $piece } ne peut pas y aller avec les PA qui lui restent.
skirmish-refuse-engaged = { $piece } est engagé, et ne peut qu’attaquer un adversaire, se désengager ou ouvrir une porte.
skirmish-refuse-not-engaged = { $piece } n’est pas engagé.
skirmish-refuse-stunned = { $piece } est sonné, et ne peut plus attaquer dans cette phase.
skirmish-refuse-weapon = { $piece } n’a pas cette arme ; choisissez parmi { $names }.
skirmish-refuse-no-gun = { $piece } n’a aucune arme prête à tirer.
skirmish-refuse-no-target = { $piece } n’a aucune cible en vue et à portée.
skirmish-refuse-errand = Cela ne fait pas partie de l’objectif de { $piece }.
skirmish-refuse-hemmed-in = { $piece } n’a aucune case libre où aller.
skirmish-refuse-corner = { $piece } ne peut pas couper un angle : les deux cases qui le bordent doivent être dégagées.
skirmish-refuse-cross = { $piece } ne peut franchir qu’une file de rivaux non engagés, jusqu’à une case libre au-delà.
skirmish-refuse-turn = { $piece } peut changer d’orientation une fois entre deux actions.
skirmish-refuse-door-reach = { $piece } doit être à côté d’une porte que rien ne bloque.
skirmish-refuse-door-blocked = Une porte ne peut pas se fermer sur une figurine ou une relique.
skirmish-refuse-no-jam = { $piece } n’a aucune arme qui demande autant de PA à désenrayer.
skirmish-refuse-loaded = { $piece } n’a pas cette arme à recharger.
skirmish-refuse-no-opponent = { $piece } doit être au contact d’un adversaire, d’une porte fermée ou d’une cloison.
skirmish-refuse-split = Il faut à { $piece } plusieurs dés et plusieurs adversaires pour répartir une attaque.
skirmish-refuse-front = { $piece } doit donner au moins un dé à l’adversaire d’en face : répartissez l’attaque.
skirmish-refuse-way-out = Pour se désengager, { $piece } a besoin d’une case libre adjacente, hors de contact de ses adversaires actuels.
skirmish-refuse-take-relic = { $piece } doit être sur une relique au sol ou à côté, et n’en porter aucune.
skirmish-refuse-pass-relic = Il faut à { $piece } une relique, et un équipier adjacent non engagé qui n’en porte pas.
skirmish-refuse-console = { $piece } doit être sur une console que son équipe n’a pas sabotée, ou à côté.
skirmish-refuse-leave = { $piece } ne peut sortir que par la zone d’entrée rivale.
skirmish-refuse-spent = { skirmish-gun } : { $piece } a déjà tiré son unique coup.
skirmish-refuse-empty = { skirmish-gun } : { $piece } doit d’abord recharger.
skirmish-refuse-jammed = { skirmish-gun } : { $piece } doit d’abord désenrayer.
skirmish-refuse-not-a-target = Il n’y a là ni adversaire, ni porte fermée, ni cloison.
skirmish-refuse-not-quarry = { $piece } ne peut attaquer que sa proie, { skirmish-team }.
skirmish-refuse-imperial = Les impériaux ne s’attaquent jamais entre eux.
skirmish-refuse-flame = Une arme de souffle tire avec « flame », les autres avec « shoot ».
skirmish-refuse-rapid = { skirmish-gun } : seuls les pistolets et les armes à tir rapide ajoutent un second dé.
skirmish-refuse-target-engaged = { $target } est engagé : on ne peut pas lui tirer dessus.
skirmish-refuse-sniper = Un fusil de sniper ne peut rien contre une porte ou une cloison.
skirmish-refuse-flame-reach = Aucun souffle de six cases permises à { $piece } n’atteint cette case.

skirmish-list-budget = Le budget est de { $budget } points. Il doit aller de { $least } à { $most }.
skirmish-list-unknown-unit = Il n’y a pas d’unité « { $name } ».
skirmish-list-unknown-team = Il n’y a pas d’équipe toute prête « { $name } » ; choisissez parmi { $names }.
skirmish-list-not-sold = { skirmish-unit } ne peut pas acheter ceci : { $weapon_name }.
skirmish-list-crafted = { skirmish-unit } doit porter l’arme qui devient une arme de maître.
skirmish-list-one-option = { skirmish-unit } ne peut prendre qu’une option d’armement.
skirmish-list-exchanged = { skirmish-unit } ne peut pas échanger ceci deux fois : { $weapon_name }.
skirmish-list-unarmed = { skirmish-unit } doit acheter une arme lourde.
skirmish-list-twice = { skirmish-unit } ne peut acheter ceci qu’une fois : { $weapon_name }.
skirmish-list-weapons = { skirmish-unit } porte deux armes au plus ; une paire de griffes compte pour deux.
skirmish-list-two-handed = { skirmish-unit } ne peut porter qu’une arme à deux mains.
skirmish-list-armour = { skirmish-unit } ne peut porter qu’une armure.
skirmish-list-armoury = { skirmish-unit } peut dépenser { $most } points à l’arsenal, pas { $points }.
skirmish-list-not-imperial = { skirmish-unit } n’est pas impérial, et ne peut pas rejoindre { skirmish-team }.
skirmish-list-too-many =
    { skirmish-side } : une équipe compte au plus { $role ->
        [hq] un QG
        [sub-hq] { $most } QG subalternes
       *[elite] { $most } figurines d’élite
    }.
skirmish-list-over-budget = { skirmish-side } : une équipe de { $points } points dépasse le budget de { $most }.
skirmish-list-no-hq = { skirmish-side } : il faut un QG pour mener l’équipe.
skirmish-list-no-troop = { skirmish-side } : il faut au moins un Marine ou un scout.
skirmish-list-size = { skirmish-side } : une équipe compte de { $least } à { $most } figurines, pas { $count }.
skirmish-list-value = Un groupe correspond à un blip de 1 à 6, pas de { $value }.
skirmish-list-faction = { skirmish-unit } n’appartient pas à la faction choisie, { skirmish-faction }.
skirmish-list-role =
    Un blip de { $value } contient { $role ->
        [hq] un QG
        [sub-hq] un QG subalterne
        [elite] des élites
       *[troop] des troupes
    }, et ne peut donc pas contenir ceci : { skirmish-unit }.
skirmish-list-group-size =
    Un blip de { $value } contient { $most ->
        [one] une seule figurine
       *[other] de 1 à { $most } figurines
    }.
skirmish-list-allowance = Un blip de { $value } autorise { $most } points, pas { $points }.
skirmish-list-no-group = Il manque un groupe pour les blips de { $value }.
skirmish-list-random-roster = Une liste de blips vaut pour une seule faction, qui ne peut donc pas être tirée au sort.
