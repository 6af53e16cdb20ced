## Requêtes refusées

server-guest-seat = Une partie en ligne compte une place pour vous et une pour votre invité.
server-name = Un nom tient sur une ligne de { $most } caractères au plus.
server-line = Un message tient sur une ligne de 1 à { $most } caractères.
server-spectator = Les spectateurs ne peuvent que regarder.
server-host-only = Seul l’hôte peut le faire.
server-not-online = Cette partie se joue sur un seul écran.
server-not-started = La partie n’a pas encore commencé.
server-started = La partie a déjà commencé.
server-not-over = La revanche attendra la fin de cette partie.
server-seat-taken = Quelqu’un d’autre a pris cette place. Vous pouvez toujours regarder.
server-no-key = Il faut une clé personnelle pour tenir une place, et aucune n’a été fournie.
server-no-choice = Il n’y a rien à choisir avant cette partie.
server-full-tabs = Cette partie a déjà { $most } onglets ouverts comme celui-ci. En attente d’une place…
server-full-games = Le serveur est complet : { $most } parties y sont déjà ouvertes. En attente d’une place…
server-full-connections = Le serveur est complet : il a déjà { $most } connexions. En attente d’une place…

## L’invitation

ui-mode-online = Un ami, par lien
ui-mode-online-hint = Chacun sur son écran, en direct ou sur plusieurs jours.
online-your-side = Votre camp
online-your-name = Votre nom
online-invite = Inviter
online-invitation-link = Envoyez ce lien à votre adversaire
online-invitation-hint = Il vaut pour une personne. La partie commence dès qu’elle est prête : inutile d’attendre ici.
online-private = Seul cet ordinateur peut ouvrir ces liens. Pour recevoir des amis, relancez le serveur ainsi. La partie sera conservée.
online-watch-link = Lien pour les spectateurs
online-watch-hint = Ils ne voient que ce que savent les deux camps, et la discussion.
online-own-link = Votre lien, pour un autre appareil
online-own-hint = Il ouvre toutes vos parties ici : ne le donnez à personne. Conservez-le, au cas où ce navigateur vous oublierait.
online-copy = Copier
online-copied = Copié
online-more-links = Autres liens

## Le salon

online-invited-by = { $name } vous invite à jouer
online-invited = On vous invite à jouer
online-lobby = Avant la partie
online-host = Hôte
online-guest = Invité
online-you = vous
online-free = Place libre
online-free-for-you = Votre place
online-ready = Prêt
online-not-ready = Pas encore prêt
online-sit = Prendre cette place
online-am-ready = Je suis prêt
online-waiting = On attend { $name }…
online-timer = Partie jouée au sablier
online-bidder = Camp mis aux enchères
online-bid-hint = Notez les points qu’il vous faudrait pour jouer les Marines. Le moins-disant les joue, avec ce budget. Sans enchère, vous demandez la proportion du livre.
online-team-hint = Votre adversaire ne verra votre équipe qu’au début de la partie.
online-team-theirs = Votre ami la choisira
online-team-change = Choisir ou composer votre équipe

## À la table

online-people = Joueurs et liens
online-present = en ligne
online-absent = hors ligne
online-spectators = { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
online-spectating = Vous êtes spectateur
online-deciding = { $name } réfléchit…
online-away = { $name } est hors ligne. La partie attendra le temps qu’il faudra.
online-seat-empty = On attend que quelqu’un prenne la place libre.
online-chat = Discussion
online-chat-and-log = { $unread ->
        [0] Discussion et journal
       *[other] Discussion et journal, { $unread } à lire
    }
online-chat-write = Écrire un message
online-chat-send = Envoyer
online-chat-reinvited = { $name } a libéré la place de l’invité, pour une nouvelle invitation.
online-rename = Renommer
online-reinvite = Libérer la place de l’invité
online-reinvite-warning = { $name } n’aura plus accès à cette partie, et vous recevrez une nouvelle invitation pour sa place. À utiliser si son lien est perdu, ou si la mauvaise personne s’est assise.
online-your-decision = À vous de jouer
online-new-message = Nouveau message
online-rematch-ask = Revanche, camps inversés
online-rematch-accept = Accepter la revanche
online-rematch-open = Aller à la revanche
online-rematch-watch = Regarder la revanche

## Les dés

online-seal = Dés sous scellés
online-seal-hint = Chaque jet découle d’une graine secrète, dont voici l’empreinte SHA-256. La graine est révélée à la fin de la partie.
online-seed-hint = Pour vérifier chaque jet, exportez la partie et lancez « voidwreck replay » sur le fichier. Il affiche la même empreinte.

## Le menu

online-against = Contre { $name }
online-card-lobby = Pas commencée
online-guest-home = Vous êtes ici en invité
online-guest-home-hint = Ouvrez le lien qu’un ami vous a envoyé, et la partie figurera ici. Si ce serveur est le vôtre, ouvrez le lien du propriétaire qu’il a affiché en démarrant.
online-missing-hint = Si l’on vous a invité, ouvrez le lien reçu. Si vous avez pris votre place sur un autre appareil, ouvrez le lien personnel que vous y trouverez.
