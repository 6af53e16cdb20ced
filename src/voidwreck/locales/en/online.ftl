## Refused requests

server-guest-seat = An online game has one seat for you and one for your guest.
server-name = A name is one line of at most { $most } characters.
server-line = A message is one line of 1 to { $most } characters.
server-spectator = Spectators can only watch.
server-host-only = Only the host may do that.
server-not-online = This game is played at one screen.
server-not-started = The game has not started yet.
server-started = The game has already started.
server-not-over = A rematch must wait for the end of this game.
server-seat-taken = Someone else has taken this seat. You can still watch.
server-no-key = A seat is held by a key of your own, and none was given.
server-no-choice = There is nothing to choose before this game.
server-full-tabs = This game already has { $most } tabs open like this one. Waiting for one to close…
server-full-games = The server is full: it already has { $most } games open. Waiting for one to close…
server-full-connections = The server is full: it already has { $most } connections. Waiting for one to close…

## Inviting

ui-mode-online = A friend, by link
ui-mode-online-hint = Each at your own screen, live or over days.
online-your-side = Your side
online-your-name = Your name
online-invite = Invite
online-invitation-link = Send this link to your opponent
online-invitation-hint = It seats one person. The game starts as soon as they are ready, and you need not wait here.
online-private = Only this computer can open these links. To let friends in, restart the server like this. The game will be kept.
online-watch-link = Link for spectators
online-watch-hint = They see only what both sides know, and the chat.
online-own-link = Your link, for another device
online-own-hint = It opens all your games here, so keep it to yourself. Save it, in case this browser forgets you.
online-copy = Copy
online-copied = Copied
online-more-links = Other links

## The lobby

online-invited-by = { $name } invites you to play
online-invited = You are invited to play
online-lobby = Waiting to start
online-host = Host
online-guest = Guest
online-you = you
online-free = Free seat
online-free-for-you = Your seat
online-ready = Ready
online-not-ready = Not ready yet
online-sit = Take this seat
online-am-ready = I am ready
online-waiting = Waiting for { $name }…
online-timer = Played with the sand timer
online-bidder = Side to be bid for
online-bid-hint = Write the points that you would need as the Marines. The lower bidder plays them, with that many. Without a bid, you ask for the book’s ratio.
online-team-hint = Your opponent sees your team only when the game starts.
online-team-theirs = Your friend chooses it
online-team-change = Choose or build your team

## At the table

online-people = Players and links
online-present = here
online-absent = away
online-spectators = { $count ->
        [one] { $count } spectator
       *[other] { $count } spectators
    }
online-spectating = You are watching
online-deciding = { $name } is deciding…
online-away = { $name } is away. The game will wait for as long as it takes.
online-seat-empty = Waiting for someone to take the free seat.
online-chat = Chat
online-chat-and-log = { $unread ->
        [0] Chat and log
       *[other] Chat and log, { $unread } unread
    }
online-chat-write = Write a message
online-chat-send = Send
online-chat-reinvited = { $name } has freed the guest’s seat, for a new invitation.
online-rename = Rename
online-reinvite = Free the guest’s seat
online-reinvite-warning = { $name } will be shut out of this game, and you will get a new invitation for their seat. Use it if they have lost their link, or if the wrong person sat down.
online-your-decision = Your decision
online-new-message = New message
online-rematch-ask = Rematch, sides swapped
online-rematch-accept = Accept the rematch
online-rematch-open = Go to the rematch
online-rematch-watch = Watch the rematch

## The dice

online-seal = Sealed dice
online-seal-hint = Every roll comes from a secret seed, and this is its SHA-256 hash. The seed is shown when the game ends.
online-seed-hint = To check every roll against it, export the game and run “voidwreck replay” on the file. It prints the same hash.

## The menu

online-against = Against { $name }
online-card-lobby = Not started
online-guest-home = You are a guest here
online-guest-home-hint = Open the link that a friend has sent you, and the game will be listed here. If this server is yours, open the owner’s link that it printed as it started.
online-missing-hint = If you were invited, open the link that you were sent. If you took your seat on another device, open your own link from there.
