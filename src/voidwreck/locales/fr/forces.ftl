## Pourquoi une force est illégale, ou déconseillée

force-no-builder = Les règles classiques ne permettent pas de composer ses forces, et n’ont donc pas l’option { $names }. Ajoutez l’option rules=modern.
force-squads = Des forces sont données pour { $count } escouades, mais la mission n’en compte que { $most }.
force-unknown = Escouade { $squad } : il n’existe pas d’unité de Marines « { $unit } ».
force-empty = L’escouade { $squad } doit compter au moins un Marine.
force-size = L’escouade { $squad } compte { $count } figurines ; le maximum est de { $most }.
force-room = L’escouade { $squad } compte { $count } figurines, mais n’a la place d’en déployer que { $most }.
force-torpedo = L’escouade { $squad } compte { $count } figurines, mais sa torpille n’en emporte que { $most }.
force-carriers = Il faut à l’escouade { $squad } un Marine par objet emporté, soit { $count } en tout.
force-unpriced =
    Escouade { $squad } : le { $unit ->
        [terminator-halberd] { unit-terminator-halberd }
        [terminator-mace] { unit-terminator-mace }
        [terminator-flail] { unit-terminator-flail }
       *[wolf-lord-axe] { unit-wolf-lord-axe }
    } n’a pas de coût en points ; seule l’escouade d’origine d’une mission peut l’aligner.
force-wolves =
    L’escouade { $squad } compte { $count ->
        [one] un loup
       *[other] { $count } loups
    }, mais { $most ->
        [0] aucun maître : un Garde Loup solitaire en mène deux, un Seigneur Loup quatre
       *[other] ses maîtres n’en mènent que { $most }
    }.
force-named =
    Il n’y a qu’un seul { $unit ->
        [captain-ezekiel] { unit-captain-ezekiel }
        [captain-agemman] { unit-captain-agemman }
        [captain-karlaen] { unit-captain-karlaen }
        [captain-lysander] { unit-captain-lysander }
       *[arjac] { unit-arjac }
    }.
force-substitution =
    La substitution donne à l’escouade { $squad } exactement { $count ->
        [one] { $count } Chevalier Gris
       *[other] { $count } Chevaliers Gris
    }{ $leaders ->
        [0] {""}
       *[other] , outre un Justicar par Archiviste et les officiers Chevaliers Gris qu’elle avait déjà
    }. Désactivez-la pour choisir librement.
force-needs-flamer = Il faut un lance-flammes lourd ou un incinérateur pour incendier la cible.
force-needs-shots = { $count } salles doivent brûler, mais la force ne peut en incendier que { $most }.
force-needs-apothecary = Il faut un Apothicaire pour prélever les glandes.
force-needs-marines =
    Il faut au moins { $count } Marines pour { $goal ->
        [escape] réussir l’évasion
        [blockade] bloquer toutes les entrées
       *[glands] prélever les glandes
    }. Les loups ne comptent pas.
force-wolves-teleport = L’escouade { $squad } commence dans l’épave, or les Space Wolves ne se téléportent jamais : ils abordent en torpille.
force-wolves-rivals = Les Space Wolves évitent de combattre aux côtés de la Deathwing.
force-no-captain = Aucun capitaine n’est là pour porter un lance-grenades.
force-duct =
    Aucun conduit ne peut relier { $start } et { $end } : { $cause ->
        [bent] un conduit est droit et reste sur un seul niveau
        [blocked] une case, une entrée ou un autre conduit lui barre la route
        [short] un conduit compte au moins trois tuiles
       *[access] ses deux extrémités doivent donner sur une case dégagée
    }.
force-duct-tiles = Les conduits ajoutés comptent { $count } tuiles ; le maximum est de { $most }.
force-duct-bonus =
    Tuiles : { $tiles } sur { $most }. { $count ->
        [0] Aucun bonus
       *[other] { $count } points de commandement bonus
    } pour les Marines.

server-force-name = Le nom d’une force tient sur une ligne de 1 à { $most } caractères.
server-force-units = Une force enregistrée compte au moins une unité, et seulement des unités de la liste.
server-no-force = Cette force n’existe plus.

## La riposte des Tyranides

answer-start =
    { $count ->
        [0] Aucun blip
        [one] Un blip
       *[other] { $count } blips
    } au départ
answer-turn =
    { $count ->
        [0] Aucun renfort
        [one] Un blip en renfort par tour
       *[other] { $count } blips en renfort par tour
    }
answer-broodlords =
    { $count ->
        [one] Un Genestealer Alpha
       *[other] { $count } Genestealers Alpha
    }
answer-raveners =
    { $count ->
        [one] Un Rôdeur
       *[other] { $count } Rôdeurs
    }
answer-monsters =
    { $count ->
        [one] Un Genestealer Alpha ou un Rôdeur
       *[other] { $count } Genestealers Alpha ou Rôdeurs, au choix
    }
answer-termagants = Termagants
answer-hormagaunts = Hormagaunts
answer-large-blips = Blips de 4 à 6
answer-placed = { $count } déjà sur le plateau
answer-opposition =
    Attendez-vous à environ { $count ->
        [one] un blip
       *[other] { $count } blips
    } sur les { $squares } cases qui mènent à l’objectif

## Ce que sait faire une figurine

ability-captain = +2 PC
ability-redraw = Repioche les PC
ability-parry = Parade
ability-block = Blocage
ability-wins-ties = Gagne les égalités
ability-loses-ties = Perd les égalités
ability-banner = Bannière vénérée
ability-aura = Aura
ability-rosarius = Rosarius
ability-narthecium = Sauve les blessés
ability-reload-aid = Aide à recharger
ability-instinctive-shot = Tir instinctif
ability-divination = Divination
ability-cuts-doors = Découpe les portes
ability-wolf = Intercepte
ability-hard-to-kill = Dur à tuer
ability-mighty-blow = Coup puissant
ability-storm-immune = Insensible à la tempête psychique
ability-leap = Bondit
ability-burrow = Creuse
ability-fireproof = Traverse les flammes
ability-paired-dice = Compte ses dés par paires
ability-psi = Psi { $count }
ability-master = Mène { $count } loups
ability-named = Unique

## Le menu

menu-rules = Règles à appliquer
menu-rules-classic = Règles de 1989
menu-rules-modern = Règles modernes
menu-group-classic = Le jeu de 1989
menu-group-classic-hint = Fulgurants, lance-flammes et Genestealers. Ces missions se jouent aussi avec les règles modernes.
menu-group-modern = Troisième et quatrième éditions
menu-group-modern-hint = Avec l’extension amateur : psykers, loups, nouvelles espèces, ponts superposés et forces à composer.
menu-goals-all = Les Marines doivent tout accomplir
menu-goal-cleanse = Exterminer l’ennemi
menu-goal-destroy =
    { $total ->
        [one] Détruire la cible marquée
       *[other] Détruire les { $total } cibles marquées
    }
menu-goal-protect = Préserver une cible marquée pendant { $total } tours
menu-goal-slay =
    { $subject ->
       *[broodlord] { $total ->
            [one] Abattre un Genestealer Alpha
           *[other] Abattre { $total } Genestealers Alpha
        }
        [ravener] { $total ->
            [one] Abattre un Rôdeur
           *[other] Abattre { $total } Rôdeurs
        }
        [termagant] { $total ->
            [one] Abattre un Termagant
           *[other] Abattre { $total } Termagants
        }
        [hormagaunt] { $total ->
            [one] Abattre un Hormagaunt
           *[other] Abattre { $total } Hormagaunts
        }
    }
menu-goal-operate =
    { $total ->
        [one] Utiliser une console
       *[other] Utiliser { $total } consoles
    }
menu-goal-retrieve =
    { $subject ->
        [archive] { $total ->
            [one] Rapporter les archives
           *[other] Rapporter { $total } lots d’archives
        }
        [loot] { $total ->
            [one] Rapporter la relique
           *[other] Rapporter { $total } reliques
        }
        [survivor] { $total ->
            [one] Évacuer le survivant
           *[other] Évacuer { $total } survivants
        }
       *[other] { $total ->
            [one] Rapporter l’objet
           *[other] Rapporter { $total } objets
        }
    }
menu-goal-poison =
    { $total ->
        [one] Raccorder une bonbonne à la ventilation
       *[other] Raccorder { $total } bonbonnes à la ventilation
    }
menu-goal-glands =
    { $total ->
        [one] Prélever les glandes d’un Marine tombé
       *[other] Prélever les glandes de { $total } Marines tombés
    }

## La composition des forces

builder-open = Composer vos forces
builder-title = Forces : { $title }
builder-done = Terminé
builder-reset = Rétablir la mission
builder-points = { $count } points
builder-price = { $count } pts
builder-no-price = Sans coût
builder-page = Page
builder-page-force = Forces
builder-page-roster = Unités
builder-page-ducts = Conduits
builder-page-saved = Enregistrées
builder-force = Vos forces
builder-squad = Escouade { $squad }
builder-squad-size = Figurines : { $count } sur { $most } · { $points } pts
builder-squad-empty = Personne pour l’instant. Choisissez parmi les unités.
builder-clear = La vider
builder-add = Ajouter à l’escouade { $squad } :
builder-remove = Retirer : { $unit }
builder-chapter = Chapitre
builder-assault = Corps à corps
builder-grey-knights = Remplacer par des Chevaliers Gris
builder-grenades = Lance-grenades pour les capitaines
builder-answer = La riposte tyranide
builder-aliens-mission = D’origine
builder-aliens-table = Aux points
builder-aliens-grey-knights = Toutes espèces
builder-legal = Cette force peut embarquer.
builder-ducts-hint = Si les deux joueurs sont d’accord, le joueur tyranide peut ajouter des conduits de ventilation. Choisissez un pointillé pour en ajouter un, et choisissez-le de nouveau pour le retirer.
builder-duct = De { $start } à { $end }, { $tiles } tuiles
builder-duct-add = Ajouter
builder-duct-choose = Choisir un conduit
builder-duct-none = Plus aucun conduit ne tient
builder-duct-remove = Retirer le conduit de { $start } à { $end }
builder-name = Enregistrer l’escouade { $squad } sous le nom
builder-save = Enregistrer
builder-replace = Remplacer
builder-saved-none = Aucune force enregistrée. Une escouade enregistrée se charge dans n’importe quelle mission.
builder-not-kept = Ce navigateur ne peut pas enregistrer la force : elle disparaîtra à la fermeture de la page.
builder-load = Charger
builder-load-label = Charger { $name } dans l’escouade { $squad }
builder-delete = Supprimer { $name }
builder-delete-warning = La force « { $name } » sera définitivement supprimée.
