# Les événements. Un message en « -own » est la forme réservée au camp qui connaît le secret.

turn-start =
    Tour { $round } : { $seat ->
        [marines] aux Marines
       *[aliens] aux Genestealers
    }
time-up = Le temps est écoulé : le tour des Marines s’achève.
command-drawn = Les Marines tirent en secret un pion de commandement.
command-drawn-own =
    Vous tirez { $value } { $value ->
        [one] point
       *[other] points
    } de commandement.
command-spent = { $piece } dépense { $count } PC.
command-shown =
    Le pion de commandement valait { $value }, pour { $spent } PC { $spent ->
        [one] dépensé
       *[other] dépensés
    }.

appeared =
    { $cause ->
        [breach] { $piece } surgit d’une brèche.
        [lair] { $piece } est tapi dans l’ombre.
        [deploy] { $piece } se déploie.
        [reinforce] { $piece } arrive à l’{ $entry }.
        [ambush] { $piece } surgit en embuscade.
       *[convert] { $piece } apparaît.
    }
appeared-own =
    { $piece }, de valeur { $value }, { $cause ->
        [breach] surgit d’une brèche.
       *[reinforce] arrive à l’{ $entry }.
    }
moved =
    { $cause ->
        [ladder] { $piece } emprunte l’échelle.
        [down] { $piece } saute dans un piège.
        [up] { $piece } remonte d’un piège.
        [into-duct] { $piece } se glisse dans un conduit.
        [duct] { $piece } rampe.
        [leap] { $piece } bondit.
        [pounce] { $piece } bondit à l’attaque.
        [cross] { $piece } se faufile entre les Marines.
        [intercept] { $piece } va à la rencontre de l’ennemi.
        [fall] { $piece } tombe dans un piège.
        [lift] { $piece } voyage avec l’ascenseur.
        [enter] { $piece } entre sur le plateau.
       *[move] { $piece } se déplace.
    }
turned =
    { $cause ->
        [defend] { $piece } se retourne contre l’assaillant
        [face] { $piece } s’oriente
       *[turn] { $piece } pivote
    } vers { $facing ->
        [north] le nord
        [east] l’est
        [south] le sud
       *[west] l’ouest
    }.
removed =
    { $cause ->
        [burrow] { $piece } creuse sous le plancher : sa valeur était { $value }.
        [teleport] { $piece } est téléporté.
        [lift] { $piece } part avec l’ascenseur.
        [masterless] { $piece } quitte le plateau avec son maître.
        [sealed] { $piece } reste bloqué dehors.
        [voluntary] { $piece } est converti : sa valeur est { $value }.
        [involuntary] { $piece } est repéré : sa valeur est { $value }.
        [exit] { $piece } quitte le plateau.
        [lurk] { $piece } n’a pas le droit d’attendre : il est retiré.
        [no-room] Aucune zone d’entrée n’a de place pour { $piece }, qui retourne dans la pioche.
       *[lost] { $piece } ne peut pas être placé et retourne dans la pioche.
    }
figures-lost =
    { $count ->
        [one] Un Genestealer est perdu
       *[other] { $count } Genestealers sont perdus
    }, { $cause ->
        [limit] car toutes les figurines sont déjà en jeu.
       *[room] faute de place.
    }
pool-empty = Il ne reste aucun blip à tirer.

shot =
    { $cause ->
        [crate] { $piece } tire sur une caisse
        [tank] { $piece } tire sur un réservoir cryogénique
        [control] { $piece } tire sur le contrôleur du réacteur
        [lift] { $piece } tire sur l’ascenseur
        [thrown] { $piece } lance son marteau sur { $target }
        [instinct] { $piece } tire d’instinct sur { $target }
        [overwatch] { $piece }, en état d’alerte, tire sur { $target }
        [moving] { $piece } tire en marchant sur { $target }
        [door] { $piece } tire sur une porte
       *[aimed] { $piece } tire sur { $target }
    } (il faut { $hits ->
        [2] deux dés, chacun avec{" "}
        [pair] { $best }+ et{" "}
       *[1] {""}
    }{ $need ->
        [6] un 6
       *[other] { $need }+
    }) : { $result ->
        [hit] touché.
       *[miss] raté.
    }
assault =
    { $cause ->
        [crate] { $piece } attaque une caisse et obtient { $attack } (il faut 6).
        [tank] { $piece } attaque un réservoir cryogénique et obtient { $attack } (il faut 6).
        [control] { $piece } attaque le contrôleur du réacteur et obtient { $attack } (il faut 6).
        [lift] { $piece } attaque l’ascenseur et obtient { $attack } (il faut 6).
        [helpless] { $piece } se jette sur { $target }, qui a les mains prises.
        [door] { $piece } s’attaque à une porte et obtient { $attack } (il faut 6).
        [duct] { $piece } s’attaque au conduit et obtient { $attack } (il faut 6).
       *[figure]
            { $piece } attaque { $target } au corps à corps, { $attack } contre { $defence }{ $result ->
                [saved] {" "}: le Marine est sauvé.
                [tie] {" "}: égalité.
                [repelled] {" "}: le défenseur tient bon, mais ne peut pas tuer de ce côté.
               *[other] .
            }
    }
flamed =
    { $cause ->
        [spread] Le feu se propage par la porte.
        [blast] { $piece } fait exploser son arme : toute la section s’embrase.
       *[shot]
            { $piece } fait feu ; { $shots ->
                [0] son réservoir est vide
                [one] il lui reste une charge
               *[other] il lui reste { $shots } charges
            }.
    }
scorched =
    { $piece } est pris dans les flammes, qui tuent sur { $need }+{ $result ->
        [hit] .
       *[miss] , et survit.
    }
flames-out = Les flammes s’éteignent.
target-burnt = Une salle marquée est en feu.
killed =
    { $cause ->
        [psychic] { $piece } est anéanti par le psyker.
        [fall] { $piece } tombe dans le vide.
        [crush] { $piece } est écrasé.
        [door] { $piece } est broyé par la porte de l’ascenseur.
        [bolter] { $piece } est abattu.
        [flames] { $piece } est carbonisé.
        [blast] { $piece } périt dans l’explosion.
       *[assault] { $piece } est tué.
    }
blip-scored =
    { $piece } compte pour { $value } { $value ->
        [one] victime
       *[other] victimes
    }.
door =
    { $state ->
        [open] { $piece } ouvre une porte.
        [closed]
            { $cause ->
                [lift] La porte de l’ascenseur se referme.
               *[hand] { $piece } ferme une porte.
            }
       *[destroyed] La porte est détruite.
    }
marked =
    { $marker ->
        [guard] { $piece } se met en garde.
        [stunned] { $piece } est sonné.
        [overwatch] { $piece } se met en état d’alerte.
        [jammed] Un double : le fulgurant de { $piece } s’enraye !
       *[lurking] Un Marine est trop près : { $piece } doit attendre ce tour-ci.
    }
unmarked =
    { $marker ->
        [guard] { $piece } n’est plus en garde.
       *[other]
            { $cause ->
                [cleared] { $piece } répare son fulgurant.
                [dropped] { $piece } quitte l’état d’alerte.
                [end] { $piece } n’est plus en état d’alerte.
               *[other] { $piece } perd son état d’alerte.
            }
    }
object =
    { $cause ->
        [carried] { $piece } porte le C.A.T.
        [loose] Le C.A.T. s’échappe.
        [damaged] Le C.A.T. est endommagé.
        [destroyed] Le C.A.T. est détruit.
        [pushed] En se fermant, la porte repousse le C.A.T.
        [out] L’ascenseur emporte le C.A.T.
        [wandered] Le C.A.T. s’immobilise.
       *[safe] Le C.A.T. n’a rien.
    }
cat-wanders =
    Le C.A.T. vagabonde, guidé par les { $seat ->
        [marines] Marines
       *[aliens] Genestealers
    }.

outcome-burn-met = L’objectif est en flammes. Les Marines l’emportent.
outcome-burn-lost = Plus aucun lance-flammes ne peut tirer. Les Genestealers l’emportent.
outcome-kill-met = Le compte de victimes est atteint. Les Marines l’emportent.
outcome-blockade-met = Toutes les entrées sont bloquées. Les Marines l’emportent.
outcome-rescue-met = Le C.A.T. est sorti intact. Les Marines l’emportent.
outcome-rescue-draw = Le C.A.T. est sorti, mais endommagé. La partie est nulle.
outcome-rescue-lost = Le C.A.T. est détruit. Les Genestealers l’emportent.
outcome-escape-met = Assez de Marines sont sortis. Les Marines l’emportent.
outcome-escape-lost = Il ne reste plus assez de Marines. Les Genestealers l’emportent.
outcome-hold-met = Les Marines ont tenu bon et l’emportent.
outcome-duct = Le conduit est percé. Les Genestealers l’emportent.
outcome-no-flames = Un lance-flammes a servi dans la zone interdite. Les Genestealers l’emportent.
outcome-no-marines = Il ne reste aucun Marine sur le plateau. Les Genestealers l’emportent.
outcome-unfinished = La partie s’arrête, inachevée, après le tour { $round }.
outcome-resigned =
    { $seat ->
        [red] Rouge abandonne. Bleu l’emporte.
        [blue] Bleu abandonne. Rouge l’emporte.
        [marines] Les Marines abandonnent. Les Genestealers l’emportent.
       *[aliens] Les Genestealers abandonnent. Les Marines l’emportent.
    }
