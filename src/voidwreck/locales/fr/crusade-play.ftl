### Jouer une croisade : boutons, questions, aperçus, raisons et ordres permanents.

## Buttons

action-advance = Avancer
action-charge = Charger
action-ready = Préparer l’arme
action-depart = Se téléporter
action-call = Téléporter un blip
action-file-in = Tous les faire entrer
action-snap = Tir réflexe
action-aim = Tir de précision
action-attack = Attaquer
action-cover--crusade = À couvert
action-leave-cover = Quitter le couvert
action-dive = Se jeter au sol
action-land = Retomber ici
action-stand = Se relever
action-withdraw = Se replier
action-throw = Grenade
action-plant = Bombe melta
action-hold = En alerte, grenade en main
action-activate = Activer l’objet
action-switch-off = Éteindre
action-react = Réagir
action-leap = Bondir en avant
action-pounce--crusade = Saut de combat
action-duck = Plonger en arrière
action-detonate = Faire exploser le marteau
action-fate = Dépenser un point de destin
action-point = Ici
action-buy = Acheter
action-breed = Engendrer
action-draw = Tirer un blip
action-enlist = Enrôler
action-shift = Déplacer
action-assist = Aider
action-free = Libérer
action-restore = Recompléter
action-purge = Purger
action-identify = Essayer l’objet
action-explore = Explorer
action-duct = Prendre le canal
action-meet = Affronter
action-storm--crusade = Attaquer l’objectif
action-bypass = Contourner
action-commit = Engager
action-lay = Poser
action-gate = Entrée
action-post = Poster
action-cell = Cellule de téléportation
action-unveil = Révéler
action-concede = Concéder
action-join = Rejoindre la bataille
action-summon = Téléporter
action-send = Envoyer vers une cellule cachée
ui-powers--crusade = Grenades
ui-ap--crusade = { $count } pt
ui-bounce-pass = Sans rebond
ui-respond-pass = Ne rien faire
ui-slip-pass = Ne pas bouger
ui-convert-pass = Rester cachés
ui-nudge-pass = Les laisser
ui-melta-dive-pass = Rester debout
ui-detonate-pass = Combattre
ui-fate-pass = Garder le jet
ui-assault--crusade = Combat rapproché
crusade-label-shot =
    { $mode ->
        [aim] Précision : { $weapon_name }
        [both] { $weapon_name } et lanceur
       *[snap] { $weapon_name }
    }
crusade-label-throw = { $weapon_name }
crusade-label-hold = En alerte, en main : { $weapon_name }
crusade-label-reload = Recharger : { $weapon_name }
crusade-label-stand =
    Debout, vers { $facing ->
        [north] le nord
        [east] l’est
        [south] le sud
       *[west] l’ouest
    }
crusade-label-switch-off = Éteindre : { $artefact_name }
crusade-label-activate =
    { $artefact ->
        [unknown] Essayer l’objet { $number }
       *[known] { $artefact_name }
    }
crusade-label-parry = Parer le { $face }
crusade-label-fate = { $piece } : { $was } → { $face }
crusade-label-piece = { $piece }
odds-empty = À court de munitions
odds-escape = S’évader
odds-react = Réagir

## Questions

crusade-ask-act = Choisissez une pièce, puis une case ou une cible.
crusade-ask-traitor = { $piece } a changé de camp et agit une fois sur-le-champ.
crusade-ask-owed = { $piece } n’a pas le choix et doit agir avant la fin du tour.
crusade-ask-compelled = { $piece } n’écoute plus les ordres et doit continuer : choisissez sa cible ou une case marquée.
crusade-ask-slip = Un deathspitter enfle. { $piece } a le temps d’un pas, d’un pivot, d’un tir ou d’une attaque.
crusade-ask-react = { $other } vient d’agir. Choisissez une figurine et tentez de réagir, ou passez.
crusade-ask-grenade = { $other } a lancé une grenade. Choisissez une figurine et tentez de la jeter au sol, ou passez.
crusade-ask-respond = { $piece } réagit à { $other } : attaquez, pivotez, bondissez ou jetez-vous au sol.
crusade-ask-dodge = Où { $piece } se jette-t-il au sol ?
crusade-ask-land = Où retombe { $piece } : ici, ou une case plus loin ?
crusade-ask-bounce = Vous pouvez faire rebondir la grenade sur une case marquée avant le jet de dispersion.
crusade-ask-melta-dive = { $piece } peut s’écarter de la bombe en se jetant au sol, gratuitement.
crusade-ask-first-target = Choisissez la première cible attaquée. Ses dés décident des munitions.
crusade-ask-muzzle = Choisissez la case d’où tire { $piece }.
crusade-ask-retarget = La cible de { $piece } a disparu. Choisissez une autre case.
crusade-ask-detonate = { $piece } peut faire exploser son marteau tonnerre au lieu de combattre.
crusade-ask-psi = { $piece } peut ajouter 1 à ses dés par point psy.
crusade-ask-parry = { $piece } peut parer : un dé de l’ennemi est relancé.
crusade-ask-fate =
    { $roll ->
        [reaction] Il faut { $need } ou moins à { $other }.
        [hit] Un dé de { $need } ou plus tue { $other }.
        [destroy] Un dé de { $need } ou plus le détruit.
        [close-roll] Les dés de l’attaquant viennent en premier.
        [close-parry] Voici le dé paré.
        [portal-test] Le portail est franchi sur 5 ou plus.
        [ammo-types] Un dé faible vide l’arme.
        [grenade-scatter] La grenade reste en place sur 9 ou plus.
        [weapon-deathspitter-splash] Ces dés placent les éclaboussures.
        [objective-energy-cortex] Le cortex frappe sur 3 ou moins.
       *[other] Les dés sont jetés.
    } { $piece } peut dépenser un point de destin pour changer un dé.
crusade-ask-place = Placez { $piece } sur une case marquée.
crusade-ask-place-group = Le blip est converti : placez ses figurines sur les cases marquées.
crusade-ask-nudge = Vous avez perdu le jet de surprise, et pouvez décaler chaque pièce d’une case.
crusade-ask-face = { ask-face }
crusade-ask-watch = En secret : dans quelle direction guette { $piece } ?
crusade-ask-convert = Choisissez les blips à convertir. Un blip ne peut ni attaquer, ni se montrer.
crusade-ask-marker = Placez l’objectif : choisissez sa case en haut à gauche.
crusade-ask-cell = Placez la cellule de téléportation sur une case marquée.
crusade-ask-jump = Où se téléporte { $piece } ?
crusade-ask-decoy = Choisissez la case où apparaît l’image.
crusade-ask-quarry = Choisissez l’ennemi que traque l’assassinator.
crusade-ask-launch = Choisissez la case de départ de l’assassinator.
crusade-ask-prey = Laquelle des figurines les plus proches { $piece } charge-t-il ?
crusade-ask-buy = { campaign-ask-buy }
crusade-ask-breed = { campaign-ask-breed }
crusade-ask-display = { campaign-ask-display }
crusade-ask-network = { campaign-ask-network }
crusade-ask-explore = { campaign-ask-explore }
crusade-ask-duct = { campaign-ask-duct }
crusade-ask-avoid = { campaign-ask-avoid }
crusade-ask-encounter = { campaign-ask-encounter }
crusade-ask-bearer = { campaign-ask-bearer }
crusade-ask-identify = { campaign-ask-identify }
crusade-ask-unveil = { campaign-ask-unveil }
crusade-ask-summon = { campaign-ask-summon }
crusade-ask-retire = { campaign-ask-retire }
crusade-ask-relieve = { campaign-ask-relieve }
crusade-ask-prepare = Préparez la bataille en secret.
crusade-advice-fresh = { $piece } : choisissez une case ou une cible. Les losanges demandent une charge, sans tir.
crusade-advice-blip = { $piece } : choisissez une case hors de vue des Marines. Les losanges demandent une charge.
crusade-advice-extra = { $piece } a déjà agi. Continuer coûte une action supplémentaire.
crusade-advice-door = { $piece } attend dehors : choisissez une porte marquée pour l’ouvrir.
crusade-advice-enter = { $piece } attend dehors : choisissez une case numérotée pour entrer.
crusade-advice-going = { $piece } : dépensez les points restants, ou choisissez une autre pièce.
crusade-advice-ready = { $piece } peut faire un pas ou pivoter, puis viser, lancer ou se mettre en alerte.
crusade-advice-prone = { $piece } est au sol : relevez-le, ou choisissez une case où aller ensuite.
crusade-advice-end = Tout le monde a agi. Terminez le tour quand vous voulez.

## Before a click

crusade-note-declares =
    { $action ->
        [advance] Avancée : { $count } points pour bouger, tirer et attaquer.
        [charge] Charge : { $count } points pour bouger et attaquer, sans tirer.
        [ready] Arme prête : un pas ou un pivot, puis un tir de précision, une grenade ou l’état d’alerte.
        [reload] Il recharge, puis fait un pas ou pivote.
        [pounce] Saut de combat : un pas ou un pivot, puis il bondit sur un ennemi à 6 cases au plus.
       *[depart] Il quitte la bataille par la cellule.
    }
crusade-note-extra = Coûte une action supplémentaire ; vous en avez { $count }.
crusade-note-finishes = Termine l’action de { $other }, à qui il reste { $count } pt.
crusade-note-provokes =
    { $count ->
        [one] Donne à l’ennemi une occasion de réagir.
       *[other] Donne à l’ennemi { $count } occasions de réagir.
    }
crusade-note-turns = Il pivote d’abord, pour 1 point.
crusade-note-halts = Meilleure armure contre qui ne voit qu’une des deux cases. Plus de pas ni de pivot dans cette action.
crusade-note-dive = Termine l’action au sol, ici ou une case plus loin : plus dur à toucher, mais sans réaction.
crusade-note-overwatch = Réagit sans jet à tout ce qui est dans l’angle de tir. Pour pivoter ou faire un pas avant, préparez l’arme.
crusade-note-hold = Sa première réaction peut être de lancer la grenade. Il ne peut pas tirer.
crusade-note-withdraw = Regagne la zone d’entrée, ce qui termine l’action.
crusade-note-file-in = Fait avancer { $count } figurines sur les cases marquées, en ouvrant les portes au besoin.
crusade-note-assist = Ajoute 1 aux jets des prisonniers, et reste en réserve ce tour-ci.
crusade-note-call = Coûte deux actions supplémentaires si un blip arrive.
crusade-note-scatter = Les chances tiennent compte de la dispersion, pas du rebond ni des cibles qui se jettent au sol.
crusade-note-launcher = Le missile du lanceur est tiré au dé, et ne compte pas dans les chances.
crusade-note-single-shot = Il faudra ensuite recharger l’arme.
crusade-note-slow = L’ennemi peut agir avant le tir.
crusade-note-caught = Tue aussi { $target } : { $chance } %.
crusade-note-flushed = { $target } serait converti et attaqué.
crusade-note-portals =
    { $count ->
        [one] Un portail peut l’arrêter ; les chances en tiennent compte.
       *[other] { $count } portails peuvent l’arrêter ; les chances en tiennent compte.
    }
crusade-note-cover = La cible est à couvert.
crusade-note-flank =
    { $side ->
        [side] De flanc : le défenseur lance deux dés au plus.
        [rear] De dos : +2, et le défenseur lance un seul dé.
       *[prone] La cible est au sol : +4.
    }
crusade-note-cell = Un blip d’esclaves de l’esprit qui s’arrête sur une cellule est perdu.
crusade-note-cortex = Près du cortex : de 1 à 3, il s’évanouit au lieu d’agir.
crusade-note-cortex-near = À 6 cases ou moins du cortex, chaque nouvelle action risque l’évanouissement.
crusade-note-blip-reacts = Le blip est d’abord converti.
crusade-note-then =
    { $kind ->
        [snap] Il pourrait alors tirer.
        [aim] Il pourrait alors faire un tir de précision.
        [attack] Il pourrait alors attaquer.
        [throw] Il pourrait alors lancer sa grenade.
        [turn] Il pourrait alors faire face à l’ennemi.
        [dive] Il pourrait alors se jeter au sol.
       *[other] Aucune attaque n’en vaut la peine.
    }
crusade-note-ends-watch = Met fin à son état d’alerte.
crusade-note-in-blast = Toujours dans l’explosion, mais avec son armure à couvert.
crusade-note-deadly = Le héros risque d’en mourir.
crusade-warn-friend = Risque de tuer { $target }, de votre camp : { $chance } %.
crusade-warn-cell = La cellule engloutit { $piece } si l’action s’y termine.
crusade-warn-watch = { $piece } perdrait son état d’alerte.
crusade-warn-cortex = { $piece } s’est déjà évanoui : de 1 à 3, le cortex le tue.
crusade-warn-withdrawal = Aucun Marine n’est sur le plateau : terminer le tour abandonne la bataille.
crusade-warn-field = Vous n’avez aucune figurine sur le plateau : terminer le tour fait perdre la partie.
crusade-warn-idle =
    { $count ->
        [one] { $piece } n’a pas agi.
       *[other] { $count } pièces n’ont pas agi.
    }
crusade-warn-hammer = { $piece } meurt dans l’explosion.
crusade-warn-unspent = Il reste { $count } points, qui seront perdus.
crusade-warn-purge = { $piece } quitte l’assaut pour de bon.
crusade-warn-identify = Certains objets sont mortels pour tout le peloton.
crusade-warn-concede = Les Marines prennent l’objectif.

## Why not

crusade-why-prone = { $piece } est au sol, et doit d’abord se relever.
crusade-why-untriggered = { $piece } n’a rien à quoi réagir, ou a déjà essayé.
crusade-why-stunned = { $piece } est sonné pour ce tour.
crusade-why-nature = L’état de { $piece } ne le permet pas.
crusade-why-owed = { $piece } doit agir avant la fin du tour.
crusade-why-twice = { $piece } a agi deux fois, le maximum.
crusade-why-once = { $piece } n’a pas droit à une action supplémentaire ce tour-ci.
crusade-why-tethered = Il faut à { $piece } un guerrier à 6 cases au plus pour une action supplémentaire.
crusade-why-no-extra = { $piece } a déjà agi, et aucune action supplémentaire n’est disponible.
crusade-why-passing = { $piece } partage une case, et doit d’abord en sortir.
crusade-why-loaded = { $piece } n’a rien à recharger.
crusade-why-blip = Avant sa conversion, { $piece } ne peut que bouger, ouvrir ou fermer une porte, ou se mettre en alerte.
crusade-why-outside = { $piece } doit d’abord entrer sur le plateau.
crusade-why-shut-out = { $piece } doit d’abord ouvrir une porte.
crusade-why-action =
    Pour cela, { $piece } doit { $action ->
        [ready] préparer son arme
       *[advance] avancer
    }, ce qui est une autre action.
crusade-why-undeclared = { $piece } doit d’abord annoncer une action : avancée, charge, arme prête ou recharge.
crusade-why-halted = { $piece } s’est mis à couvert, et ne peut plus bouger ni pivoter dans cette action.
crusade-why-in-cover = { $piece } doit d’abord quitter son couvert.
crusade-why-points = { $piece } n’a plus de point dans cette action.
crusade-why-impassable =
    { $thing ->
        [door] La porte est fermée.
       *[solid] Rien ne peut aller là.
    }
crusade-why-occupied = { refuse-occupied }
crusade-why-keep-away = { $piece } doit rester à l’écart de l’ennemi, et un blip hors de sa vue.
crusade-why-far = { $piece } ne peut pas y aller dans cette action.
crusade-why-step = Un pas mène à une case adjacente.
crusade-why-squeezed = { refuse-diagonal }
crusade-why-slip = Il n’a le temps que d’un pas.
crusade-why-empty = { $piece } doit recharger.
crusade-why-unarmed =
    { $piece } n’a pas { $kind ->
        [throw] de grenade
       *[shot] d’arme
    } utilisable ainsi pour l’instant.
crusade-why-no-target = Aucune cible n’est en vue, à portée et dans l’angle de tir.
crusade-why-range = { refuse-range }
crusade-why-arc = C’est hors de son angle de tir.
crusade-why-unseen = { $piece } n’a pas de ligne de vue jusque-là.
crusade-why-target = { $piece } ne peut pas tirer là-dessus avec cette arme et ces points.
crusade-why-upright = { $piece } ne peut pas se jeter au sol.
crusade-why-no-foe = { $piece } ne peut pas avoir un ennemi dans ses trois cases avant en gardant un point.
crusade-why-no-door = Il n’y a aucune porte à ouvrir ou à fermer à portée.
crusade-why-no-line = Il faut une case libre à côté de { $piece } pour se mettre à couvert.
crusade-why-no-mine = Une bombe melta demande un objet ou un ennemi non manœuvrable juste devant.
crusade-why-no-exit = { $piece } doit être sur une porte d’entrée, avec assez de points pour sortir.
crusade-why-cannot = { $piece } ne peut pas faire cela maintenant.

## Standing orders

order-crusade-react = Réactions
order-crusade-react-fight = Riposter pour moi
order-crusade-react-armed = Demander si je peux attaquer
order-crusade-react-ask = Toujours demander
order-crusade-react-never = Ne jamais réagir
order-crusade-parry = Parade
order-crusade-parry-helps = Parer si cela aide
order-crusade-parry-ask = Toujours demander
order-crusade-slip = Avant un tir de deathspitter
order-crusade-slip-points = Demander s’il reste des points
order-crusade-slip-ask = Toujours demander
order-crusade-slip-never = Ne pas bouger
order-crusade-place = Figurines converties
order-crusade-place-auto = Les placer pour moi
order-crusade-place-ask = Toujours demander
order-crusade-face = Orientation à la pose
order-crusade-face-auto = Face à l’ennemi le plus proche
order-crusade-face-ask = Toujours demander
order-crusade-fate = Points de destin
order-crusade-fate-matters = Demander pour une vie ou un échec
order-crusade-fate-life = Demander pour sauver un héros
order-crusade-fate-ask = Toujours demander
order-crusade-fate-never = Ne jamais dépenser
order-crusade-psi = Épée de force
order-crusade-psi-helps = Ramener le risque à 1 sur 6
order-crusade-psi-ask = Toujours demander
order-crusade-psi-never = Ne jamais dépenser
order-crusade-detonate = Marteau tonnerre
order-crusade-detonate-crowd = Demander face à plusieurs ennemis
order-crusade-detonate-ask = Toujours demander
order-crusade-detonate-never = Ne jamais le faire exploser
order-crusade-relieve = Renforts
order-crusade-relieve-ask = Toujours demander
order-crusade-relieve-never = Les garder en arrière
order-crusade-convert = Conversion des blips
order-crusade-convert-near = Demander à 10 cases d’un Marine
order-crusade-convert-ask = Toujours demander
order-crusade-convert-never = Rester cachés
order-crusade-unveil = Révéler des sections
order-crusade-unveil-idle = Demander si je n’ai aucune pièce
order-crusade-unveil-ask = Toujours demander
order-crusade-unveil-never = Jamais

## Always in view

crusade-ui-declare = Type d’action
crusade-ui-extra = Actions suppl. : { $count }
crusade-ui-doing =
    { $action ->
        [charge] Charge
        [ready] Arme prête
        [reload] Recharge
        [pounce] Saut de combat
       *[advance] Avancée
    }
crusade-ui-acted =
    { $count ->
        [one] A agi
       *[other] A agi deux fois
    }
crusade-ui-in-cover = À couvert
crusade-ui-loaded = Arme chargée
crusade-ui-empty = Vide : { $weapon_name }
crusade-ui-holds = En main : { $weapon_name }
crusade-ui-hides = Cache { $roster }
crusade-ui-fate = Destin { $count }
crusade-ui-profile = armure { $exposed }, à couvert { $covered } · réaction { $reaction } · combat rapproché { $roll }
crusade-ui-parries = pare
crusade-ui-object = Objet
crusade-ui-armour = armure
crusade-ui-psi = Points psy
crusade-ui-other-face = Ou une autre face
marker-prone = Au sol
marker-blinded = Aveuglé
marker-phased = Déphasé
marker-field = Champ réflecteur
marker-dying = Mourant
marker-enslaved = Asservi
