## The reference

reference-search = Chercher une règle
reference-part = Règles ou unités
reference-rules = Texte
reference-units = Unités
reference-found = { $count ->
        [0] Aucune règle ne contient ces mots.
        [one] Une règle.
       *[other] { $count } règles.
    }
reference-best = Voici les { $count } plus proches.

## A unit’s card

profile-open = Voir sa fiche
profile-all = Toutes les unités
profile-rule = Sa règle
profile-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
profile-group-marines = Space Marines
profile-group-aliens = { seat-aliens }
profile-group-aliens--modern = Tyranides
profile-group-aliens--crusade = { seat-aliens--crusade }
profile-group-deathwing = { chapter-deathwing }
profile-group-space-wolves = { chapter-space-wolves }
profile-group-grey-knights = { chapter-grey-knights }
profile-group-strangers = Étrangers et matériel
profile-group-slaves = Esclaves de l’esprit
profile-group-imperial = Imperium
profile-group-chaos = { skirmish-faction-chaos }
profile-group-dark-eldar = { skirmish-faction-dark-eldar }
profile-group-orks = { skirmish-faction-orks }
profile-group-genestealers = { skirmish-faction-genestealers }
profile-ap = PA
profile-cost = Son coût en points d’action
profile-forward = Avancer
profile-backward = Reculer
profile-sideways = De côté
profile-quarter_turn = Pivot 90°
profile-half_turn = Pivot 180°
profile-assault = Assaut
profile-kills = { $roll }, tue sur { $need }+
profile-range = portée { $count }
profile-overwatch = état d’alerte à { $count } cases
profile-arm-cyclone-krak = Ogive Krak
profile-arm-cyclone-frag = Ogive Frag
profile-trait-sealed = Armure étanche
profile-trait-hero = Héros
profile-trait-teleports = Peut être téléporté
profile-trait-upright = Ne peut pas se jeter au sol
profile-trait-tethered = Actions supplémentaires près d’un Guerrier seulement
profile-trait-pounces = N’attaque que par un saut de combat
profile-trait-relentless = Achève sa charge, même tué
profile-trait-no-extra = Aucune action supplémentaire
profile-option = { $weapon_name } (en option)
profile-armoury = Jusqu’à { $count } points d’arsenal
profile-against = Chances contre
profile-attacking = Quand il attaque
profile-attacked = Quand cet ennemi l’attaque
profile-shot = { $how ->
        [aimed] { $name }, tir de précision : tue
        [sustained] { $name }, { $number }e tir de suite : tue
       *[plain] { $name } : tue
    }
profile-assault-won = Corps à corps : gagne
profile-assault-lost = Corps à corps : perd
profile-assault-won--crusade = Combat rapproché : gagne
profile-assault-lost--crusade = Combat rapproché : perd
profile-terms = Probabilités exactes d’une attaque, face à face et à découvert. Au corps à corps, seules comptent les armes de départ.
