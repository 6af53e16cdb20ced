# Ce que les éditions récentes demandent, racontent, signalent et refusent.

marker-guard = En garde
marker-burdened = Porte une bonbonne
marker-stunned = Sonné
marker-fallen = Tombé

action-guard = Garde
action-reload = Recharger
action-krak = Ogive Krak
action-frag = Ogive Frag
action-plasma = Plasma
action-grenade = Grenade
action-incinerate = Flammes psychiques
action-assault-through = Attaquer par l’ouverture
action-pounce = Bondir à l’attaque
action-burrow = Creuser
action-join-pack = Rejoindre la meute
action-pack-assault = Attaque en meute
action-take = Prendre
action-drop = Lâcher
action-hand-over = Passer l’objet
action-pick-up = Soulever
action-put-down = Poser
action-attach = Raccorder
action-harvest = Prélever les glandes
action-teleport = Se téléporter
action-use-console = Utiliser la console
action-ride-lift = Prendre l’ascenseur
action-run-turbo-lift = Actionner le turbo-ascenseur
action-use-bonus = Utiliser un PC bonus
action-redraw = Repiocher
action-reroll = Relancer
action-psi = Dépenser du psi
action-heal = Utiliser le narthecium
action-species = Révéler
action-prescience = Prescience
action-barrier = Barrière de force
action-storm = Tempête psychique
action-storm-section = Tempête psychique sur une section
action-rune-of-command = Rune de commandement
action-lightning = Éclair vivant
action-hurricane = Ouragan meurtrier
action-divination = Divination

label-species =
    { $unit ->
        [hormagaunt] { $count ->
            [one] Hormagaunt
           *[other] { $count } Hormagaunts
        }
        [termagant] Termagant
        [ravener] Rôdeur
        [broodlord] Genestealer Alpha
       *[genestealer] { $count ->
            [one] Genestealer
           *[other] { $count } Genestealers
        }
    }
label-psi = Dépenser { $count } psi
label-take = Prendre : { $other }
label-drop = Lâcher : { $other }
label-hand-over = Passer : { $other }
label-pick-up = Soulever : { $other }

goal-cleanse = Exterminer l’ennemi : { $done } blips sur { $total }
goal-destroy = Détruire les cibles marquées : { $done } sur { $total }
goal-seek = Trouver et détruire la bonne cible parmi celles marquées
goal-protect = Préserver une cible marquée pendant { $total } tours : { $done } pour l’instant
goal-slay = Abattre la proie : { $done } sur { $total }
goal-operate = Utiliser les consoles : { $done } sur { $total }
goal-retrieve = Évacuer l’objet de la mission : { $done } sur { $total }
goal-poison = Raccorder les bonbonnes à la ventilation : { $done } sur { $total }
goal-glands = Prélever les glandes des morts : { $done } sur { $total }

outcome-all-met = Tous les objectifs sont atteints. Les Marines l’emportent.
outcome-deadline = Les Marines n’ont plus le temps. Les Genestealers l’emportent.
outcome-cleanse-met = Il ne reste aucun ennemi. Les Marines l’emportent.
outcome-destroy-met = Les cibles sont détruites. Les Marines l’emportent.
outcome-seek-met = La cible est trouvée et détruite. Les Marines l’emportent.
outcome-protect-met = Les Marines ont protégé leur objectif et l’emportent.
outcome-protect-lost = Il ne reste rien à protéger. Les Genestealers l’emportent.
outcome-slay-met = La proie est morte. Les Marines l’emportent.
outcome-operate-met = Les consoles ont fait leur œuvre. Les Marines l’emportent.
outcome-retrieve-met = L’objet de la mission est en lieu sûr. Les Marines l’emportent.
outcome-retrieve-lost = L’objet de la mission est perdu. Les Genestealers l’emportent.
outcome-poison-met = Le poison envahit la ventilation. Les Marines l’emportent.
outcome-poison-lost = Il ne reste plus assez de bonbonnes. Les Genestealers l’emportent.
outcome-glands-met = Les glandes sont prélevées. Les Marines l’emportent.
outcome-glands-lost = Il ne reste aucun Apothicaire. Les Genestealers l’emportent.

ask-redraw = Vous avez pioché { $value }. Gardez ce pion, ou piochez-en un autre, qu’il faudra garder.
ask-species = Que cachait { $piece } ?
ask-overwatch = { $piece } a droit à un tir gratuit. Tirez, ou passez.
ask-instinct = { $piece } peut tenter un tir instinctif, à un dé, avant le combat.
ask-parry = { $piece } peut parer et faire relancer le meilleur dé de l’ennemi.
ask-guard = { $piece } est en garde et peut relancer.
ask-psi = { $piece } peut ajouter 1 par point psi dépensé.
ask-narthecium = L’Apothicaire peut tenter de sauver { $piece }.
ask-intercept = Un ennemi approche du maître : au moins un loup doit aller à sa rencontre.
ask-lightning = Choisissez la cible suivante de l’éclair, ou arrêtez-vous.
ask-breach = Ouvrez une nouvelle brèche.
ask-torpedo = Qui vient ensuite dans la torpille, en partant de la rampe ?
ask-dock = Où la torpille aborde-t-elle ?

order-overwatch = Tirs en état d’alerte
order-overwatch-fire = Toujours tirer
order-overwatch-bolters = Ne demander que pour les canons d’assaut
order-overwatch-ask = Toujours demander
order-redraw = Pion de commandement
order-redraw-ask = Toujours demander
order-redraw-low = Repiocher sur 3 ou moins
order-redraw-pass = Toujours le garder
order-instinct = Tir instinctif
order-instinct-helps = Toujours tirer
order-instinct-ask = Toujours demander
order-parry = Parade
order-parry-ask = Toujours demander
order-parry-helps = Parer quand c’est utile
order-guard = Garde
order-guard-ask = Toujours demander
order-guard-helps = Relancer quand c’est utile
order-psi = Psi au corps à corps
order-psi-ask = Toujours demander
order-psi-helps = Dépenser de quoi gagner
order-psi-survive = Dépenser de quoi survivre
order-psi-pass = Ne jamais en dépenser
order-narthecium = Narthecium
order-narthecium-helps = Toujours l’utiliser
order-narthecium-ask = Toujours demander
order-intercept = Interception des loups
order-intercept-ask = Toujours demander
order-intercept-least = Un pas du plus proche
order-intercept-full = Aussi loin que possible

reshuffled = Les blips mis de côté sont mélangés pour former une nouvelle pile.
command-added = { $piece } ajoute { $count } PC.
command-redrawn = Les Marines remettent le pion.
bonus-called = Les Marines font appel à un PC bonus ; il en reste { $count }.
reloaded = { $piece } recharge.
psi-spent = { $piece } charge le tir de { $count } psi.
cut = { $piece } découpe l’obstacle.
barrier = Une barrière de force ferme une case.
barriers-down = Les barrières de force se dissipent.
breached = Une brèche s’ouvre dans le sol.
lightning = L’éclair peut frapper jusqu’à { $count } cibles.
pack-joined = { $piece } rejoint la meute de { $other }.
pack-attack = La meute attaque à { $count } ; il lui reste { $left } PA.
console-used = { $piece } actionne une console.
entry-sealed = L’{ $entry } est condamnée.
lift-moved = L’ascenseur se déplace.
docked = Une torpille d’abordage s’arrime.
melee-rolled = Les dés tombent : { $piece } fait { $marine } et { $other } fait { $alien }.
melee-helpless = { $piece } ne peut pas se défendre ; le meilleur dé de { $other } est { $alien }, et 3 suffit à tuer.
melee-parried = Parade : { $piece } fait { $marine } et { $other } fait { $alien }.
melee-guarded = Relance de la garde : { $piece } fait { $marine } et { $other } fait { $alien }.
melee-psi = Avec { $count } psi : { $piece } fait { $marine } et { $other } fait { $alien }.

power =
    { $piece } dépense { $count } psi : { $power ->
        [prescience] Prescience
        [barrier] Barrière de force
        [storm] Tempête psychique
        [storm-section] Tempête psychique sur une section
        [rune-of-command] Rune de commandement
        [lightning] Éclair vivant
        [hurricane] Ouragan meurtrier
       *[divination] Divination
    }.
shielded =
    Le bouclier de { $target } impose une relance : { $result ->
        [hit] toujours touché.
       *[miss] le tir est dévié.
    }
deflected =
    Les débris arrêtent le tir sur 5+ : { $result ->
        [hit] il passe.
       *[miss] il est arrêté.
    }
overheat =
    { $piece } a tiré { $count } fois au plasma : { $result ->
        [hit] le canon surchauffe !
       *[miss] le canon tient bon.
    }
searched =
    Une chance sur { $count } que ce soit la bonne cible : { $result ->
        [hit] c’était elle !
       *[miss] ce n’était pas elle.
    }
divined =
    { $target } est démasqué sur 3+ : { $result ->
        [hit] il doit être converti.
       *[miss] il reste caché.
    }
narthecium =
    { $piece } soigne { $target } (il faut 4+) : { $result ->
        [hit] il survit.
       *[miss] trop tard.
    }
torpedo-rolled =
    La torpille de l’escouade { $squad } obtient { $die }{ $result ->
        [hit] .
       *[miss] , où elle ne peut pas aborder.
    }
door-tested =
    { $piece } essaie une porte : { $result ->
        [stuck] elle est bloquée et ne peut plus qu’être détruite.
       *[free] elle fonctionne.
    }
wrecked =
    { $thing ->
        [crate] La caisse est réduite en débris.
        [tank] Le réservoir cryogénique est détruit.
        [control] Le contrôleur du réacteur est détruit.
       *[lift] L’ascenseur est hors service.
    }
unharmed =
    C’est sans effet sur { $thing ->
        [door] une porte
        [crate] une caisse
        [tank] un réservoir cryogénique
        [control] le contrôleur du réacteur
        [lift] l’ascenseur
       *[piece] { $piece }
    }.
struck =
    Jet pour { $thing ->
        [door] une porte
        [crate] une caisse
        [tank] un réservoir cryogénique
        [control] le contrôleur du réacteur
        [lift] l’ascenseur
       *[piece] { $piece }
    } (il faut { $hits ->
        [2] deux dés à 
       *[1] {""}
    }{ $need }+) : { $result ->
        [hit] touché.
       *[miss] raté.
    }
blasted =
    { $cause ->
        [burst] Le canon de { $piece } explose !
        [plasma-cannon] { $piece } noie une section sous le plasma.
        [cyclone-frag] { $piece } tire une ogive Frag.
        [grenade-launcher] { $piece } tire une grenade.
        [hurricane] Un ouragan balaie la section.
       *[storm-section] Une tempête psychique emplit la section.
    }
item =
    { $cause ->
        [taken] { $piece } prend en charge : { $other }.
        [dropped] { $other } : au sol.
        [out] { $other } : en lieu sûr.
        [attached] La { $other } est raccordée à la ventilation.
        [harvested] Les glandes sont prélevées.
        [fell] Son corps gît là où il est tombé.
        [killed] { $other } est mis en pièces.
        [pushed] En se fermant, la porte repousse : { $other }.
        [lift] L’ascenseur emporte : { $other }.
       *[destroyed] Perte définitive : { $other }.
    }

note-power =
    { $power ->
        [prescience] Prescience
        [barrier] Barrière de force
        [storm] Tempête psychique
        [storm-section] Tempête psychique sur une section
        [rune-of-command] Rune de commandement
        [lightning] Éclair vivant
        [hurricane] Ouragan meurtrier
       *[divination] Divination
    } coûte { $count } psi, et aucun point d’action.
warn-fall =
    { $lost ->
        [1] { $piece } ferait une chute mortelle.
       *[0] { $piece } tomberait au niveau inférieur et perdrait tous ses points.
    }
refuse-power =
    { $power ->
        [prescience] Prescience
        [barrier] Barrière de force
        [storm] Tempête psychique
        [storm-section] Tempête psychique sur une section
        [rune-of-command] Rune de commandement
        [lightning] Éclair vivant
        [hurricane] Ouragan meurtrier
       *[divination] Divination
    } : aucune cible valable à portée.
note-rubble = Débris sur la trajectoire : { $count }, chacun arrêtant le tir sur 5+.
note-may-burst = Un triple ferait exploser le canon.
note-overheat = Tir n° { $count } de ce tour : le canon a { $faces } { $faces ->
        [one] chance
       *[other] chances
    } sur 6 d’exploser.
note-own-odds = Probabilité de tuer { $target } : { $chance }.
note-psi = { $piece } pourrait ajouter jusqu’à { $count } psi.
note-teleport = Marines téléportés : { $count }.
note-console-opens = Portes ouvertes : { $count }.
note-console-seals = Condamne l’{ $entry }.
warn-burning-steps = Chaque case en feu tue sur 2+, et le trajet en traverse { $count }.
warn-crush = { $other } serait écrasé.

refuse-rules = Une mission « { $rules } » ne peut pas se jouer avec les règles « { $wanted } ».
refuse-blocked = Un obstacle occupe cette case.
refuse-leash = Un loup reste à 6 cases au plus de { $other }.
refuse-step-turn = Le pivot qui accompagne un pas est de 90°.
refuse-half-turn = { $piece } ne pivote que de 90° à la fois.
refuse-turn-in-duct = L’orientation ne compte pas dans un conduit.
refuse-burden = { $piece } ne peut pas combattre en portant une bonbonne.
refuse-burden-moves = { $piece } a déjà porté la bonbonne sur 4 cases ce tour-ci.
refuse-fallen = { $piece } est tombé et ne peut plus recevoir de points ce tour-ci.
refuse-entry-sealed = Cette entrée est condamnée.
refuse-door-stuck = La porte est bloquée : on ne peut que la détruire.
refuse-on-guard = { $piece } est déjà en garde.
refuse-no-mark = Aucune cible en vue et à portée.
refuse-not-a-mark = Il n’y a là rien que cette arme puisse viser.
refuse-no-square = Aucune case à viser n’est en vue et à portée.
refuse-aim-there = Cette arme ne peut pas viser ce qui occupe cette case.
refuse-other-level = Une arme qui frappe une section ne peut pas viser un autre niveau.
refuse-too-near = La cible doit être à { $range } cases au moins.
refuse-hold-fire = Aucun Marine ne tire tant qu’un loup est au contact de cet ennemi.
refuse-reloaded = { $piece } a déjà utilisé son unique recharge.
refuse-not-empty = { $piece } ne peut recharger qu’un canon vide.
refuse-nobody-through = Aucun ennemi ne se tient à l’autre bout d’une échelle, d’un piège ou d’un conduit.
refuse-psi = Cela coûte { $price } psi : { $piece } n’en a pas assez.
refuse-one-power = { $piece } a déjà utilisé un pouvoir ce tour-ci.
refuse-cross = Un loup traverse les cases des Marines pour 2 PA chacune, jusqu’à une case libre.
refuse-stopped-pit = Des flammes ou une barrière de force ferment la case située sous ce piège.
refuse-join = Un loup qui n’a pas agi peut rejoindre le loup actif du même maître, jusqu’à trois en tout.
refuse-pack = Deux ou trois loups d’une même meute doivent faire face à un ennemi proche de leur maître, avec 1 PA chacun.
refuse-intercept = Un loup qui intercepte ne peut que se rapprocher, avec 2 PM par case parcourue par l’ennemi.
refuse-must-intercept = Au moins un loup doit d’abord se rapprocher.
refuse-leap = Un bond fait deux pas libres en avant, vers un Marine en vue.
refuse-pounce = L’attaque bondissante coûte le dernier PA, avec un Marine deux cases droit devant.
refuse-burrow = Seul un blip de 3 qui n’a pas agi, à 6 cases au plus d’un Marine, peut creuser, s’il reste un Rôdeur.
refuse-take = { $piece } doit se tenir sur un objet, à son tour, sans en avoir lâché un.
refuse-drop = { $piece } n’a rien à lâcher pour l’instant.
refuse-hand-over = { $piece } doit porter un objet et avoir un Marine dans l’une de ses trois cases avant.
refuse-pick-up = { $piece } doit avoir les mains libres, et une bonbonne sur sa case ou devant lui.
refuse-put-down = { $piece } ne porte pas de bonbonne.
refuse-attach = { $piece } doit porter une bonbonne et faire face à la ventilation.
refuse-harvest = { $piece } doit avoir un corps à côté de lui ou devant lui.
refuse-teleport = { $piece } doit porter la balise, à un endroit où elle fonctionne.
refuse-console = Une console inutilisée doit se trouver dans l’une des trois cases avant.
refuse-ride-lift = Il doit être dans un ascenseur en état de marche dont la porte n’est pas ouverte.
refuse-run-turbo-lift = Le turbo-ascenseur se déplace une fois par tour des Marines, si l’un d’eux est dedans ou sur un palier.
