# Les événements des règles de croisade.

goal-victory-points = Marquer { $total } points de victoire : { $done } pour l’instant
goal-hold-the-field = Chasser l’ennemi du terrain
goal-cortex = Détruire ou capturer le cortex énergétique
goal-air-vents = Capturer { $total } orifices d’aération intacts : { $done } pour l’instant

# The assault

crusade-bids =
    { $result ->
        [swapped] Les enchères sont de { $low } et { $high } points : les joueurs changent de camp, et les Marines en ont { $low }.
       *[kept] Les enchères sont de { $low } et { $high } points : chacun garde son camp, et les Marines en ont { $low }.
    }
crusade-bought = Marqueur { $counter } : { $squad_name }.
crusade-dealt = Les cartes d’exploration sont distribuées.
crusade-strategic-turn = Tour stratégique { $round }
crusade-shifted = Le peloton { $counter } rejoint la case « { $box_name } ».
crusade-assists = Le peloton { $counter } reste en réserve pour aider les prisonniers.
crusade-escape =
    { $result ->
        [pass] Le peloton { $counter } s’échappe de sa prison (il fallait { $need }).
       *[fail] Le peloton { $counter } reste prisonnier (il fallait { $need }).
    }
crusade-restored =
    { $count ->
        [one] Le peloton { $counter } reçoit un remplaçant.
       *[other] Le peloton { $counter } reçoit { $count } remplaçants.
    }
crusade-rested = { $piece } se repose et se rétablit.
crusade-reinforced = La ruche tire ses renforts en secret.
crusade-reinforced-own =
    { $count ->
        [0] Votre jet de renforts donne { $roll } : rien n’arrive.
       *[other] Votre jet de renforts donne { $roll }, et amène : { $roster }.
    }
crusade-card =
    { $kind ->
        [passage] { $line_name } : { $card_name }. La voie est libre.
       *[other] { $line_name } : { $card_name }.
    }
crusade-unblocked = { $line_name } : les Marines contournent l’obstacle.
crusade-duct = { $line_name } : les Marines gagnent le cœur du vaisseau par le canal.
crusade-bypassed = { $line_name } : les Marines contournent définitivement la zone ({ $card_name }).
crusade-encounter = { $line_name } : le peloton { $counter } fait une rencontre : { $card_name }.
crusade-vp =
    { $cause ->
        [objective] L’objectif rapporte { $points } PV, soit { $total } au total.
        [freed] Libérer l’étranger rapporte { $points } PV, soit { $total } au total.
        [stranger] L’étranger est perdu : { $points } PV, soit { $total } au total.
       *[casualties] Pour les Marines tombés : { $points } PV, soit { $total } au total.
    }
crusade-objective =
    { $result ->
        [captured] Objectif capturé : { $card_name }.
       *[destroyed] Objectif détruit : { $card_name }.
    }
crusade-squad-lost = Le peloton { $counter } n’a plus personne.
crusade-outcome =
    { $cause ->
        [cortex] Les Marines l’emportent : le cortex énergétique est neutralisé.
        [points] Les Marines l’emportent : ils ont les points de victoire requis.
        [vents] Les Marines l’emportent : ils tiennent deux orifices d’aération.
        [wiped-out] Les Tyranids l’emportent : plus aucun Marine ne peut combattre.
        [out-of-reach] Les Tyranids l’emportent : le but des Marines est hors d’atteinte.
        [no-cards] Les Tyranids l’emportent : les Marines n’ont plus rien à explorer.
       *[field] { $seat ->
            [marines] Les Marines l’emportent : les Tyranids ont cédé le terrain.
           *[aliens] Les Tyranids l’emportent : les Marines ont cédé le terrain.
        }
    }

# Traps, artefacts and strangers

crusade-trap = Le peloton { $counter } déclenche un piège : { $trap_name }.
crusade-victim =
    { $trap ->
        [capture] { $piece } se fait enlever.
        [duct] Le sol se dérobe sous { $piece }.
       *[other] Il s’abat sur { $piece }.
    }
crusade-afflicted = { $piece } : { $condition_name }.
crusade-sight =
    { $result ->
        [pass] { $piece } recouvre la vue.
       *[fail] { $piece } reste aveugle (il fallait 12).
    }
crusade-possession =
    { $result ->
        [pass] { $piece } résiste au mind-slaver.
       *[fail] Le mind-slaver s’empare de { $piece }.
    }
crusade-rescued = { $piece } est retrouvé vivant et rejoint le peloton { $counter }.
crusade-stranger = { $piece } retrouve la liberté et rejoint le peloton { $counter }.
crusade-nature =
    { $nature ->
        [shock] { $piece } est en état de choc.
        [psyker] { $piece } est un psyker, et réagit plus vite.
        [guide] { $piece } connaît cette partie du vaisseau.
        [larva] Quelque chose remue à l’intérieur de { $piece }.
        [traitor] { $piece } est un traître !
       *[rage] { $piece } entre en rage.
    }
crusade-recovered = { $piece } surmonte son choc.
crusade-frenzy = { $piece } devient fou furieux.
crusade-larva =
    { $result ->
        [bursts] La larve jaillit de { $piece } : ses voisins ne peuvent plus réagir.
        [host] La larve prend le contrôle de { $piece }.
        [fireball] { $piece } explose en une boule de feu.
        [weakened] La larve maintient { $piece } en vie, mais l’affaiblit.
       *[dies] La larve ne peut plus sauver { $piece }.
    }
crusade-artefact = { $piece } prend l’objet.
crusade-identified = { $piece } déclenche l’objet : { $artefact_name }.
crusade-activated = { $piece } active : { $artefact_name }.
crusade-device =
    { $result ->
        [pass] L’objet de { $piece } fonctionne encore ({ $artefact_name }).
        [fatal] L’objet de { $piece } a une panne fatale ({ $artefact_name }).
       *[fail] L’objet de { $piece } tombe définitivement en panne ({ $artefact_name }).
    }
crusade-wild-jump =
    { $result ->
        [moves] Le téléporteur projette { $piece } au loin.
       *[stays] Le téléporteur bourdonne entre les mains de { $piece }.
    }
crusade-decoy =
    { $count ->
        [0] Un leurre apparaît, que personne ne voit.
        [one] Un leurre apparaît et trompe un ennemi.
       *[other] Un leurre apparaît et trompe { $count } ennemis.
    }
crusade-missile = Le lanceur de { $piece } charge : { $weapon_name }.

# Setting up and ending battles

crusade-storm = { $line_name } : les Marines attaquent leur objectif : { $card_name }.
crusade-ambush =
    { $count ->
        [0] { $line_name } : rien n’est à l’affût.
        [one] { $line_name } : un blip déclenche l’embuscade.
       *[other] { $line_name } : { $count } blips déclenchent l’embuscade.
    }
crusade-big-battle =
    { $count ->
        [one] Les Tyranids alignent un blip.
       *[other] Les Tyranids alignent { $count } blips.
    }
crusade-initiative =
    { $seat ->
        [marines] Les Marines commencent.
        [aliens] Les Tyranids commencent.
       *[tie] Égalité pour le premier tour.
    }
crusade-revealed =
    { $kit ->
        [sections] La section { $tile } est révélée
       *[geomorphs] Le géomorphe { $tile } est révélé
    }{ $cells ->
        [0] {"."}
        [one] , avec une cellule de téléportation.
       *[other] , avec { $cells } cellules de téléportation.
    }
crusade-lurking =
    { $count ->
        [0] Rien ne s’y cache.
        [one] Un blip s’y cache.
       *[other] { $count } blips s’y cachent.
    }
crusade-dead-end = C’est un cul-de-sac.
crusade-marker = Voici l’objectif : { $card_name }.
crusade-cell = Une cellule de téléportation est placée.
crusade-surprise =
    { $seat ->
        [marines] Les Marines ont l’effet de surprise et placent l’ennemi.
       *[aliens] Les Tyranids ont l’effet de surprise et choisissent leur terrain.
    }
crusade-battle-turn =
    { $seat ->
        [marines] Tour { $round } : aux Marines
       *[aliens] Tour { $round } : aux Tyranids
    }
crusade-extra =
    { $seat ->
        [marines] Les Marines
       *[aliens] Les Tyranids
    } { $count ->
        [0] n’obtiennent aucune action supplémentaire
        [one] obtiennent une action supplémentaire
       *[other] obtiennent { $count } actions supplémentaires
    }{ $bonus ->
        [0] {"."}
        [-2] {" "}(modificateur −2).
        [-1] {" "}(modificateur −1).
       *[other] {" "}(modificateur +{ $bonus }).
    }
crusade-relief =
    { $result ->
        [pass] Les secours arrivent !
       *[fail] Pas de secours (il fallait 12).
    }
crusade-joined = Le peloton { $counter } rejoint la bataille par la zone d’entrée.
crusade-materialised =
    { $result ->
        [pass] Le peloton { $counter } se matérialise sans encombre.
       *[fail] La téléportation du peloton { $counter } tourne mal.
    }
crusade-sent = Un blip se téléporte vers une cellule cachée.
crusade-battle-over =
    { $result ->
        [cleared] La bataille est finie : les Marines restent maîtres du terrain.
        [withdrawal] La bataille est finie : les Marines se sont repliés.
       *[wipe-out] La bataille est finie : les Marines ont été anéantis.
    }

# Actions

crusade-declared =
    { $piece } { $action ->
        [charge] charge
        [ready] prépare son arme
        [reload] s’arrête pour recharger
        [pounce] se ramasse pour bondir
        [depart] s’enfonce dans la cellule
       *[advance] avance
    }{ $cause ->
        [extra] , en action supplémentaire.
       *[normal] {"."}
    }
crusade-appeared =
    { $cause ->
        [teleport] { $piece } arrive par téléportation.
        [launched] { $piece } est lâché.
        [placed] { $piece } prend position.
       *[convert] { $piece } apparaît.
    }
crusade-removed =
    { $cause ->
        [teleport] { $piece } disparaît par téléportation.
        [exploded] { $piece } explose.
        [recalled] { $piece } revient à son porteur.
       *[converted] { $piece } se révèle : { $roster }.
    }
crusade-moved =
    { $cause ->
        [back] { $piece } ne peut pas s’arrêter là et recule.
        [dive] { $piece } se jette au sol.
        [leap] { $piece } bondit en avant.
        [duck] { $piece } plonge en arrière.
        [leave] { $piece } quitte son couvert.
        [nudge] { $piece } est décalé.
        [pounce] { $piece } prend la case de sa victime.
        [teleport] { $piece } se téléporte.
       *[step] { $piece } se déplace.
    }
crusade-turned =
    { $piece } se tourne vers { $facing ->
        [north] le nord
        [east] l’est
        [south] le sud
       *[west] l’ouest
    }.
crusade-withdrew = { $piece } se replie dans la zone d’entrée.
crusade-cover = { $piece } se met à couvert.
crusade-stood = { $piece } se relève.
crusade-door =
    { $state ->
        [open] { $piece } ouvre une porte.
        [closed] { $piece } ferme une porte.
       *[destroyed] { $piece } détruit une porte.
    }
crusade-marked =
    { $marker ->
        [prone] { $piece } se retrouve au sol.
        [dying] { $piece } est mort, mais ne le sait pas encore.
        [enslaved] { $piece } se bat désormais pour la ruche.
        [phased] { $piece } se déphase.
        [field] Un champ réflecteur entoure { $piece }.
        [stunned] { $piece } s’agrippe et ne peut plus rien faire ce tour-ci.
       *[overwatch] { $piece } se met en état d’alerte.
    }
crusade-unmarked =
    { $marker ->
        [phased] { $piece } revient en phase.
        [field] { $piece } coupe son champ.
       *[overwatch] { $piece } quitte l’état d’alerte.
    }
crusade-holds = { $piece } se met en état d’alerte, grenade en main ({ $weapon_name }).
crusade-reloaded = { $piece } recharge ({ $weapon_name }).
crusade-cortex =
    { $result ->
        [pass] { $piece } résiste au cortex.
       *[fail] Le cortex terrasse { $piece }.
    }
crusade-reaction =
    { $result ->
        [pass] { $piece } réagit (il fallait { $need } ou moins).
       *[fail] { $piece } ne réagit pas à temps (il fallait { $need } ou moins).
    }
crusade-alert = { $piece }, en état d’alerte, réagit aussitôt.

# Attacks

crusade-thing =
    { $thing ->
        [door] une porte
        [cell] une cellule de téléportation
        [marker] l’objectif
       *[model] { $target }
    }
crusade-shot =
    { $piece } tire sur { crusade-thing } ({ $weapon_name }) ; il faut { $need } : { $result ->
        [hit] touché.
       *[miss] raté.
    }
crusade-struck =
    Attaque sur { crusade-thing } ; il faut { $need } : { $result ->
        [hit] touché.
       *[miss] raté.
    }
crusade-fired = { $piece } tire ({ $weapon_name }).
crusade-spitting = Le deathspitter de { $piece } enfle, prêt à tirer.
crusade-portal =
    { $result ->
        [pass] Le projectile franchit le portail (il fallait 5).
       *[fail] Le projectile heurte le portail (il fallait 5).
    }
crusade-ammo = { $piece } vérifie ses munitions : il faut { $need } sur chaque dé.
crusade-empty = { $piece } n’a plus de munitions ({ $weapon_name }).
crusade-thrown = { $piece } lance une grenade ({ $weapon_name }).
crusade-bounced = La grenade rebondit.
crusade-scattered =
    { $result ->
        [moves] La dispersion déplace la grenade d’une case.
       *[stays] La grenade reste où elle est tombée.
    }
crusade-planted = { $piece } pose une bombe melta.
crusade-blasted =
    { $weapon ->
        [deathspitter] Le venin s’abat.
        [nerve-toxin] La toxine se répand.
        [warp-tunnel] Le tunnel s’ouvre, béant.
        [plasma-pistol] Le plasma fuse.
        [heavy-plasma-gun] Le plasma fuse.
        [heavy-flamer] Les flammes rugissent.
       *[other] C’est l’explosion.
    }
crusade-splashed =
    { $count ->
        [0] Les deux éclaboussures se perdent sur les murs.
        [one] Une éclaboussure retombe ; l’autre se perd sur un mur.
       *[other] Deux éclaboussures retombent.
    }
crusade-smoke = La fumée se répand.
crusade-smoke-clears = La fumée se dissipe.
crusade-blows = { $piece } attaque { crusade-thing } : { $score } contre { $against }.
crusade-parried = { $piece } pare : le { $was } de { $target } devient { $face }.
crusade-psi = { $piece } dépense { $points } de ses points psy ; il lui en reste { $left }.
crusade-assault =
    { $result ->
        [win] { $piece } l’emporte, { $score } à { $against }.
        [lose] { $piece } a le dessous, { $score } à { $against }.
       *[tie] { $piece } n’obtient rien : { $score } à { $against }.
    }
crusade-rolled = Les dés tombent ; { $piece } peut en changer un pour un point de destin.
crusade-fate = { $piece } dépense un point de destin : le { $was } devient { $face } ; il lui en reste { $left }.
crusade-killed =
    { $cause ->
        [no-room] Faute de place, { $piece } est perdu.
        [swallowed] La cellule engloutit { $piece }.
        [detonated] { $piece } fait exploser son marteau tonnerre.
        [purged] { $piece } est retiré de l’assaut.
        [teleport] { $piece } n’arrivera jamais.
        [spent] { $piece } s’effondre, à bout de forces.
       *[slain] { $piece } est tué.
    }
crusade-wrecked =
    { $thing ->
        [cell] Une cellule de téléportation est détruite.
       *[other] L’objectif est détruit.
    }

# Refusals outside play

crusade-refuse-terms =
    { $cause ->
        [first-game] La première partie a des forces fixes et n’admet aucune variante.
        [needs-floor-plans] Les variantes de l’assaut d’une épave exigent les géomorphes.
        [needs-bids] Les points des Tyranids et la colonne de renforts ne se choisissent que pour les enchères.
       *[big-battle] Une grande bataille a son propre plan et des budgets égaux : ni enchères, ni autres géomorphes.
    }
crusade-refuse-purchase =
    { $cause ->
        [chaos-only] Seul un assaut du Chaos peut acheter ce peloton.
        [no-heroes] Cette grande bataille interdit les héros.
        [one-hero] On ne peut acheter qu’un héros de chaque sorte.
        [no-counter] Les 24 marqueurs sont pris.
        [variant] Les variantes en jeu ne le permettent pas.
        [no-blip] Il ne reste plus de blip de ce genre.
       *[too-dear] Il ne reste pas assez de points.
    }
crusade-refuse-weapon =
    { $count ->
        [0] L’unité { $unit } n’a pas d’arme de tir.
       *[other] L’unité { $unit } n’a pas d’arme « { $weapon } » ; elle a { $weapons }.
    }
