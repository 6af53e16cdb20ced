# Ce que les règles demandent, signalent et refusent.

ask-act = Choisissez une pièce, puis une case où aller ou une cible.
ask-react = { $other } vient d’agir à découvert. Payez une action en PC, ou passez.
ask-deploy = Placez chaque Marine sur une case marquée.
ask-reinforce = Placez chaque nouveau blip dans une zone d’entrée.
ask-face = Vers où orienter { $piece } ?
ask-carrier = Quel Marine porte le C.A.T. ?
ask-expose = Plusieurs blips sont en vue. Lequel convertir d’abord ?
ask-place = Placez la figurine suivante à côté de { $piece }.
ask-free-shot = { $piece } peut tirer gratuitement après son déplacement.
ask-free-turn = { $piece } peut pivoter gratuitement face à l’assaillant.
ask-cat = Déplacez le C.A.T. de trois cases au plus, ou laissez-le sur place.

note-must-lurk = Un Marine est tout près : un blip placé ici devra attendre un tour.
note-door =
    { $state ->
        [open] Ouvre la porte.
       *[closed] Ferme la porte.
    }
note-convert-room =
    { $count ->
        [0] Aucune figurine ne peut être placée : toutes seraient perdues.
        [one] Il n’y a de place que pour une figurine ; les autres seraient perdues.
       *[other] Il n’y a de place que pour { $count } figurines ; les autres seraient perdues.
    }
note-overwatch =
    Expose à { $count } { $count ->
        [one] tir
       *[other] tirs
    } en état d’alerte, au plus.
note-ends-activation = Met fin à l’activation de { $other }, à qui il reste { $count } PA.
note-sustained = Tir soutenu : il suffit d’un dé à { $need }+.
note-flank = { $target } ne fait pas face à l’attaque et ne peut pas tuer.
note-wins = Cette action remporte la mission.

warn-unspent =
    { $count ->
        [one] Une pièce a encore des points d’action.
       *[other] { $count } pièces ont encore des points d’action.
    }
warn-friend = { $piece } serait pris dans le tir.
warn-cat = Le C.A.T. serait détruit.
warn-draws = Cette action termine la mission sur un match nul.
warn-loses = Cette action fait perdre la mission.
warn-spread = Le feu se propagerait par la porte.
warn-leave-without-cat = { $piece } sortirait pour de bon, sans le C.A.T.

refuse-over = La partie est terminée.
refuse-seat = Il n’y a pas de camp « { $seat } » ; les camps sont { $seats }.
refuse-option = Il n’y a pas d’option « { $name } » ; les options sont { $names }.
refuse-option-value = Une option a une valeur incorrecte : { $detail }.
refuse-input = Ce n’est pas possible pour l’instant.
refuse-unlisted = Ce choix n’est pas proposé. Les choix possibles sont : { $choices }.
refuse-committed = { $piece } vient d’être sélectionné et doit agir.
refuse-piece = Impossible de sélectionner { $piece } pour l’instant.
refuse-finished = { $piece } a fini d’agir, et aucun point de commandement ne peut lui être donné.
refuse-spent = { $piece } n’a plus de PA et ne peut recevoir aucun PC.
refuse-not-witness = { $piece } n’a pas vu cette action et ne peut pas réagir.
refuse-unit = { $piece } ne peut pas faire cela dans cette mission.
refuse-points =
    Cela coûte { $price } { $price ->
        [one] point
       *[other] points
    } : { $piece } n’en a pas assez.
refuse-overpaid = Cela ne coûte que { $price }.
refuse-command = Il ne reste pas assez de points de commandement.
refuse-alien-command = Seuls les Marines ont des points de commandement.
refuse-reaction-walk = Une réaction est une seule action, donc un déplacement d’une case au plus.
refuse-reaction-ap = Une réaction se paie entièrement en points de commandement.
refuse-too-far = { $piece } ne peut pas aller là avec les points qui restent.

refuse-wall = C’est un mur.
refuse-closed-door = La porte est fermée.
refuse-occupied = { $other } occupe cette case.
refuse-flames = Nul ne peut entrer dans les flammes.
refuse-blip-adjacent = Un blip ne peut pas venir à côté d’un Marine.
refuse-blip-seen = Un blip ne peut pas aller là où un Marine le verrait.
refuse-hemmed-in = { $piece } n’a aucune case libre où aller.
refuse-not-adjacent = On ne se déplace que vers une case adjacente.
refuse-sideways = Un Marine ne se déplace pas de côté : il doit d’abord pivoter.
refuse-diagonal = Les deux côtés de cet angle sont obstrués.
refuse-same-facing = { $piece } est déjà orienté ainsi.

refuse-entry-square = On ne quitte une zone d’entrée que par sa case d’entrée.
refuse-off-map = { $piece } doit d’abord entrer sur le plateau.
refuse-lurking = { $piece } est arrivé près d’un Marine et doit attendre ce tour-ci.
refuse-entry-shut = Un Marine à 6 cases ou moins bloque cette entrée.
refuse-entry-full = L’{ $entry } contient déjà trois blips.
refuse-convert-acted = { $piece } a déjà agi et ne peut plus être converti ce tour-ci.
refuse-deploy = { $piece } doit commencer sur une case libre de sa zone de déploiement.
refuse-deploy-scattered = Chaque Marine commence seul dans une salle marquée.

refuse-no-door = Il n’y a pas de porte ici.
refuse-door-reach =
    { $unit ->
        [blip] Un blip ne manœuvre que les portes adjacentes.
       *[figure] La porte doit se trouver dans l’une des trois cases avant.
    }
refuse-door-occupied = La porte ne peut pas se fermer sur { $other }.
refuse-door-cat = La porte ne peut pas se fermer : le C.A.T. n’a nulle part où aller.

refuse-jammed = Le fulgurant de { $piece } est enrayé.
refuse-not-jammed = Le fulgurant de { $piece } n’est pas enrayé.
refuse-on-overwatch = { $piece } est déjà en état d’alerte.
refuse-arc = C’est hors de l’arc de tir de { $piece }.
refuse-unseen = { $piece } ne voit pas cette case.
refuse-no-target = Ni Genestealer ni porte fermée en vue dans l’arc de tir.
refuse-not-a-target = Un fulgurant vise un Genestealer ou une porte fermée.
refuse-empty = { $piece } n’a plus de munitions.
refuse-range = C’est à plus de { $range } cases.
refuse-flame-door = Un lance-flammes ne peut pas viser une porte fermée.
refuse-own-section = Un lance-flammes ne peut pas viser sa propre section.
refuse-no-flame-target = Aucune case d’une autre section n’est en vue dans l’arc de tir.
refuse-nothing-ahead = Il faut une figurine ennemie ou une porte fermée juste devant.

refuse-not-at-exit = { $piece } n’est pas sur une case de sortie.
refuse-cat-held = { $piece } porte déjà le C.A.T.
refuse-cat-not-held = { $piece } ne porte pas le C.A.T.
refuse-cat-reach = Le C.A.T. doit être sur sa case ou dans l’une des trois cases avant.
refuse-cat-receiver = Un autre Marine doit se tenir dans l’une des trois cases avant.
