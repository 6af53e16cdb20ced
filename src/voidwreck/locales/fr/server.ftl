## Commencer une partie

refuse-mission-type = Une mission se désigne par un identifiant tel que "classic/suicide-mission" ou par un chemin, pas par une valeur de type { $type }.
refuse-options-type = Les options forment un dictionnaire tel que {"{"}"solo": True{"}"}, pas une valeur de type { $type }.
refuse-seed-type = Une graine est un entier ou une chaîne, pas une valeur de type { $type }.
refuse-seed = Cette graine est un nombre trop long ou un texte invalide.

## Sauvegardes

record-path-type = Le chemin d’une sauvegarde est une chaîne ou un Path, pas une valeur de type { $type }.
record-missing = Ce fichier n’existe pas.
record-folder = C’est un dossier, pas un fichier.
record-not-a-file = Ce n’est pas un fichier ordinaire.
record-unreadable = Impossible de lire le fichier : { $reason }.
record-unwritable = Impossible d’enregistrer la partie ici : { $reason }.
record-too-large = Le fichier est trop gros pour une sauvegarde : plus de { $most } Mo.
record-empty = Le fichier est vide.
record-foreign = Ce n’est pas une sauvegarde de Voidwreck.
record-truncated = La sauvegarde est tronquée : elle s’interrompt à la ligne { $line }.
record-syntax = La sauvegarde est endommagée : JSON invalide à la ligne { $line }, colonne { $column }.
record-shape = La sauvegarde est endommagée : { $detail }
record-checksum = La sauvegarde est endommagée : son contenu ne correspond pas à sa somme de contrôle.
record-newer = La sauvegarde provient d’une version plus récente de Voidwreck (format { $version } ; celle-ci lit jusqu’au format { $known }). Mettez Voidwreck à jour pour l’ouvrir.
record-setup = La mission ou les options de la sauvegarde sont inutilisables : { $detail }
record-no-position = La sauvegarde est endommagée : son historique ne contient aucune position.
record-position = La sauvegarde est endommagée : la position { $number } ne correspond pas à la mission ({ $detail }).
record-sampled = Une partie échantillonnée n’a pas de passé : elle ne peut être enregistrée qu’une fois un nouveau tour commencé.
record-partial = Ce fichier contient l’historique d’une partie en cours, vu d’un seul camp et sans la graine. On peut le regarder ou l’afficher, mais pas reprendre la partie.
record-partial-unchecked = Ceci est l’historique { $seat ->
        [none] public d’une partie en cours
       *[other] d’une partie en cours, vu d’un seul camp
    }. Sans la graine, ses dés ne peuvent pas encore être vérifiés.
record-forged-roll = Un dé est falsifié : à l’action { $number } (history[{ $index }]), la sauvegarde indique { $stored } alors que la graine donne { $true }.
record-forged-log = Un dé est falsifié : à l’action { $number } (history[{ $index }]), le journal montre { $stored }, qui n’a pas été lancé.
record-forged-count = Les dés sont falsifiés : des jets ont été ajoutés ou retirés avant le tour qui suit l’action { $number } (history[{ $index }]).
record-hash = Empreinte de la graine, affichée dès le début : { $hash }
record-seed = Graine : { $seed }
record-origin = Issue de la partie de graine { $seed } (empreinte { $hash }), qui a fourni { $rolls } des jets.
record-rolls = Jets vérifiés d’après la graine : { $rolls }. Tous concordent.
record-other-hash = Ce n’est pas la partie qui affichait cette empreinte. Celle de sa graine est { $hash }.
record-branch-rules = Les règles ont changé depuis que ce tour a été joué : impossible de repartir d’ici. Choisissez le début d’un tour.
record-branch-over = La partie est déjà terminée à ce moment-là. Choisissez un moment antérieur.
record-disagrees = Les règles ont changé depuis cette partie, ou la sauvegarde a été modifiée : { $cause ->
        [illegal] l’action { $number } ({ $action }) n’est plus permise.
        [dice] l’action { $number } ({ $action }) ne lance plus les mêmes dés.
        [turn] le tour qui suit l’action { $number } ne commence plus de la même façon.
       *[result] l’action { $number } ({ $action }) n’a plus le même résultat.
    }
record-resumed = { record-disagrees } La partie reprend juste avant, et le journal conserve tout l’historique.

## La base des parties enregistrées

record-store-not-folder = Ce n’est pas un dossier. Choisissez-en un autre avec --data.
record-store-in-use = Un autre serveur Voidwreck utilise ce dossier de données. Arrêtez-le, ou choisissez un autre dossier avec --data.
record-store-unwritable = Impossible d’enregistrer les parties dans le dossier de données ({ $reason }). Rien n’a été modifié.
record-store-damaged = La base des parties enregistrées est endommagée ({ $reason }). Restaurez-en une copie, déplacez le fichier ou choisissez un autre dossier avec --data.
record-store-foreign = Ce n’est pas une base de données de Voidwreck. Déplacez-la, ou choisissez un autre dossier avec --data.
record-store-newer = La base provient d’une version plus récente de Voidwreck (schéma { $version } ; celle-ci lit jusqu’au schéma { $known }). Mettez Voidwreck à jour, ou choisissez un autre dossier avec --data.
record-store-no-game = Cette partie n’existe pas.
record-store-moments = Cette partie est endommagée : elle compte { $found } entrées au lieu de { $length }.
record-store-checksum = Cette partie est endommagée : { $number ->
        [0] sa mission
       *[other] l’entrée { $number }
    } ne correspond pas à sa somme de contrôle.

## Lancer le serveur

server-listening = Voidwreck vous attend sur { $address } (Ctrl+C pour l’arrêter)
server-data = Les parties sont enregistrées dans { $folder }
server-owner-link = Le lien du propriétaire ouvre toutes les parties et permet d’en créer. Gardez-le pour vous : { $link }
server-bad-url = « { $url } » n’est pas une adresse de la forme https://hulk.example.org, sans rien d’autre qu’un port après le nom.
server-no-page = La page du jeu n’a pas été construite. Lancez « make play » dans le dossier des sources, ou installez Voidwreck à partir d’un paquet wheel.
server-bad-host = « { $host } » n’est pas une adresse de cette machine. Essayez --host 127.0.0.1.
server-port-in-use = Le port { $port } est déjà utilisé, peut-être par un autre Voidwreck. Arrêtez ce programme, ou choisissez un autre port avec --port.
server-no-port = Impossible d’écouter sur le port { $port } : { $reason }. Choisissez-en un autre avec --port.

## Requêtes refusées

server-host = Ce serveur ne répond pas à ce nom d’hôte.
server-origin = Les requêtes venant d’autres sites sont refusées.
server-owner-only = Seul le propriétaire de ce serveur peut le faire.
server-no-route = Il n’y a rien à cette adresse.
server-too-large = Le message est trop gros : plus de { $most } Ko.
server-too-fast = Trop de messages : { $most } par seconde au plus.
server-malformed = La requête n’a pas été comprise : { $detail }
server-seats = Désignez un joueur pour chacun de ces camps : { $seats }.
server-controller = Aucun joueur ne s’appelle « { $name } ». Choisissez parmi : { $names }.
server-other-rules = Le joueur « { $name } » ne connaît pas ces règles.
server-no-human = Au moins un camp doit être joué par une personne.
server-solo-seat = Les tables du jeu en solo ne peuvent pas jouer ce camp.
server-stale = La partie a avancé entre-temps.
server-over = La partie est terminée.
server-not-yours = Ce n’est pas à vous de décider.
server-not-your-seat = Ce camp n’est pas le vôtre.
server-bare-selection = La sélection d’une pièce doit s’accompagner de l’une de ses actions.
server-no-chore = Ce choix ne peut pas être fait à votre place.
server-no-undo = Il n’y a rien à annuler : l’annulation s’arrête au dernier jet de dés, à la dernière révélation ou à la dernière décision adverse.
server-order = Cette consigne n’existe pas.
server-clock-input = Seul le sablier peut annoncer que le temps est écoulé.
server-chore-failed = L’ordinateur n’a pas pu faire ce choix à votre place. Faites-le vous-même.
server-computer-failed = L’ordinateur a rencontré une erreur et a renoncé à jouer. Le journal du serveur en donne le détail.
server-failed = Le serveur a rencontré une erreur ; la partie reste telle qu’à son dernier enregistrement. Le journal du serveur en donne le détail.

## Consignes

order-react = Réactions en PC
order-react-ask = Toujours demander
order-react-near = Demander à 3 cases ou moins, ou en cas d’enrayement
order-react-adjacent = Demander au contact, ou en cas d’enrayement
order-react-fire = Toujours tirer
order-react-pass = Toujours passer
order-free-shot = Tir gratuit après un déplacement
order-free-shot-ask = Toujours demander
order-free-shot-enemies = Demander si un ennemi est en vue
order-free-shot-fire = Tirer sur l’ennemi le plus proche
order-free-shot-pass = Ne jamais tirer
order-free-turn = Faire face à un assaillant
order-free-turn-turn = Toujours pivoter
order-free-turn-ask = Toujours demander
server-own-option = L’option { $name } ne se règle pas depuis un navigateur.
server-open-again = Le serveur n’a plus ce fichier de mission. Ouvrez-le de nouveau.

## L’éditeur

server-no-mission-file = Cette mission n’est plus dans votre dossier.
server-mission-folder = Votre dossier de missions est inutilisable : { $reason }.
server-trial-players = Ces joueurs ne peuvent pas jouer cette mission.
server-cancelled = L’opération a été annulée.
