# Le récit du tour des aliens par les tables du mode solo.

ask-entry = Choisissez la zone d’entrée de { $piece }.
solo-lots = Tirage au sort. En cas d’égalité, les Marines sont visés dans cet ordre : { $order }.

# La ligne de la table des priorités qui a désigné un Marine, à la suite de son nom.
solo-why =
    { $why ->
        [key] {" "}(indispensable à la mission)
        [unarmed] {" "}(sans puissance de feu)
        [not-facing] {" "}(qui regarde ailleurs)
        [bolter] {" "}(armé d’un fulgurant)
        [lot] {" "}(désigné par le sort)
       *[only] {""}
    }

solo-spawn-ambush = { $piece } obtient { $die } : embuscade à 6 cases de { $target }{ solo-why }.
solo-spawn-priority = { $piece } obtient { $die } : l’entrée la plus proche de la cible prioritaire, { $target }{ solo-why }.
solo-spawn-isolated = { $piece } obtient { $die } : l’entrée la plus proche du Marine le plus isolé, { $target }.
solo-spawn-choice = { $piece } obtient { $die } : les Marines choisissent son entrée.
solo-spawn-anywhere = { $piece } obtient { $die } ; aucun Marine n’étant sur le plateau, son entrée est tirée au sort.
solo-spawn-no-ambush = { $piece } obtient { $die } : embuscade, mais aucune cachette ne se trouve à 6 cases d’un Marine.
solo-spawn-no-entry = { $piece } obtient { $die }, mais aucune zone d’entrée ne peut l’accueillir.

solo-target =
    { $row ->
        [adjacent] { $piece } attaque un Marine adjacent
        [shot] { $piece } ajuste son tir
        [pounce] { $piece } s’apprête à bondir
        [burrow] { $piece } creuse vers un Marine
        [reach] { $piece } charge un Marine à sa portée
        [range] { $piece } traque la cible prioritaire à 12 cases ou moins
       *[nearest] { $piece } se dirige vers le Marine le plus proche
    } : { $target }{ solo-why }.
solo-objective = { $piece } peut atteindre ce que défendent les Marines et se rue dessus.
solo-reveal = { $piece } peut atteindre { $target } et se révèle.
solo-reveal-objective = { $piece } peut atteindre ce que défendent les Marines et se révèle.
solo-reveal-mass = { $piece } se révèle pour l’attaque massive.

solo-no-route = { $piece } n’a aucun chemin vers un Marine et reste sur place.
solo-stop-points = { $piece } n’a plus assez de points pour continuer vers { $target }{ solo-why }.
solo-stop-blocked = { $piece }, en route vers { $target }{ solo-why }, attend derrière { $other }.
solo-stop-flames = Les flammes séparent { $piece } de { $target }{ solo-why }.
solo-stop-sight = { $piece } guette { $target }{ solo-why } sans entrer dans une ligne de vue.
solo-stop-adjacent = { $piece } s’arrête avant { $target }{ solo-why } : un blip ne peut pas venir au contact d’un Marine.

solo-mass-roll =
    Une ligne de vue arrêterait { $piece }. Sa tuile obtient { $die } + { $count } { $count ->
        [one] alien
       *[other] aliens
    } = { $total }{ $result ->
        [attack]  : attaque massive !
       *[wait] , alors qu’il faut { $need } pour une attaque massive.
    }
solo-mass-spread =
    { $count ->
        [one] { $piece }, adjacent à { $other }, se joint à l’attaque massive.
       *[other] { $piece }, adjacent à { $other }, entraîne les { $count } aliens de sa tuile dans l’attaque massive.
    }
