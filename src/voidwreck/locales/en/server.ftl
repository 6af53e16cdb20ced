## Starting a game

refuse-mission-type = A mission is an id such as "classic/suicide-mission" or a path, not { $type }.
refuse-options-type = Options are a dictionary such as {"{"}"solo": True{"}"}, not { $type }.
refuse-seed-type = A seed is a whole number or a string, not { $type }.
refuse-seed = This seed is too long a number, or is not valid text.

## Records

record-path-type = A record’s path is a string or a Path, not { $type }.
record-missing = There is no such file.
record-folder = This is a folder, not a file.
record-not-a-file = This is not an ordinary file.
record-unreadable = The file cannot be read: { $reason }.
record-unwritable = The game cannot be saved here: { $reason }.
record-too-large = The file is too large for a record: over { $most } MB.
record-empty = The file is empty.
record-foreign = This is not a Voidwreck record.
record-truncated = The record is truncated: it stops short at line { $line }.
record-syntax = The record is damaged: invalid JSON at line { $line }, column { $column }.
record-shape = The record is damaged: { $detail }
record-checksum = The record is damaged: its content does not match its checksum.
record-newer = The record comes from a newer version of Voidwreck (format { $version }; this one reads up to { $known }). Update Voidwreck to open it.
record-setup = The record’s mission or options cannot be used: { $detail }
record-no-position = The record is damaged: its history holds no position.
record-position = The record is damaged: position { $number } does not fit the mission ({ $detail }).
record-sampled = A sampled game has no past, so it cannot be saved until a new turn has started.
record-partial = This file holds one side’s history of an unfinished game, with no seed. It can be watched or printed, but not resumed.
record-partial-unchecked = This is { $seat ->
        [none] the public
       *[other] one side’s
    } history of an unfinished game. It has no seed, so its dice cannot be checked yet.
record-forged-roll = A die is forged: at action { $number } (history[{ $index }]) the record has { $stored } where the seed gives { $true }.
record-forged-log = A die is forged: at action { $number } (history[{ $index }]) the log shows { $stored }, which was not rolled.
record-forged-count = The dice are forged: rolls were added or left out before the turn that follows action { $number } (history[{ $index }]).
record-hash = Hash of the seed, as shown at the start: { $hash }
record-seed = Seed: { $seed }
record-origin = Branched from the game with seed { $seed } (hash { $hash }), which gave { $rolls } of the rolls.
record-rolls = Rolls checked against the seed: { $rolls }. All match.
record-other-hash = This is not the game that showed that hash. The hash of its seed is { $hash }.
record-branch-rules = The rules have changed since this turn was played, so no game can start from here. Choose the start of a turn.
record-branch-over = The game is already over at this point. Choose an earlier one.
record-disagrees = The rules have changed since this game was played, or the record was altered: { $cause ->
        [illegal] action { $number } ({ $action }) is no longer legal.
        [dice] action { $number } ({ $action }) no longer rolls the same dice.
        [turn] the turn after action { $number } no longer starts the same way.
       *[result] action { $number } ({ $action }) no longer has the same result.
    }
record-resumed = { record-disagrees } Play resumes just before it, and the log keeps the whole history.

## The store of saved games

record-store-not-folder = This is not a folder. Choose another with --data.
record-store-in-use = Another Voidwreck server is using this data folder. Stop it, or choose another folder with --data.
record-store-unwritable = Games cannot be saved in the data folder ({ $reason }). Nothing has changed.
record-store-damaged = The database of saved games is damaged ({ $reason }). Restore a backup, move the file away, or choose another folder with --data.
record-store-foreign = This is not a Voidwreck database. Move it away, or choose another folder with --data.
record-store-newer = The database comes from a newer version of Voidwreck (schema { $version }; this one reads up to { $known }). Update Voidwreck, or choose another folder with --data.
record-store-no-game = There is no such game.
record-store-moments = This saved game is damaged: it has { $found } of its { $length } entries.
record-store-checksum = This saved game is damaged: { $number ->
        [0] its mission
       *[other] entry { $number }
    } does not match its checksum.

## Starting the server

server-listening = Voidwreck is at { $address } (Ctrl+C stops it)
server-data = Games are saved in { $folder }
server-owner-link = The owner’s link opens every game and starts new ones. Keep it to yourself: { $link }
server-bad-url = “{ $url }” is not an address such as https://hulk.example.org, with nothing after the name but a port.
server-no-page = The game’s page has not been built. Run “make play” in the source folder, or install Voidwreck from a wheel.
server-bad-host = “{ $host }” is not an address of this machine. Try --host 127.0.0.1.
server-port-in-use = Port { $port } is already in use, perhaps by another Voidwreck. Stop that program, or choose another port with --port.
server-no-port = Cannot listen on port { $port }: { $reason }. Choose another with --port.

## Refused requests

server-host = This server does not answer to that host name.
server-origin = Requests from other sites are refused.
server-owner-only = Only the owner of this server may do that.
server-no-route = There is nothing at this address.
server-too-large = The message is too large: over { $most } KB.
server-too-fast = Too many messages: at most { $most } a second.
server-malformed = The request was not understood: { $detail }
server-seats = Name one player for each of these seats: { $seats }.
server-controller = There is no player called “{ $name }”. Choose from: { $names }.
server-other-rules = The player “{ $name }” does not know these rules.
server-no-human = A person must take at least one seat.
server-solo-seat = The solo tables cannot play that side.
server-stale = The game has moved on since then.
server-over = The game is over.
server-not-yours = It is not your decision.
server-not-your-seat = That side is not yours.
server-bare-selection = Selecting a piece must come with one of its actions.
server-no-chore = This choice cannot be made for you.
server-no-undo = Nothing can be undone: undo stops at the last roll, reveal or opposing decision.
server-order = There is no such standing order.
server-clock-input = Only the clock can say that time is up.
server-chore-failed = The computer could not make this choice for you. Please make it yourself.
server-computer-failed = The computer player ran into an error and gave up its move. The server’s log has the details.
server-failed = The server ran into an error, and the game stands as it was last saved. The server’s log has the details.

## Standing orders

order-react = Command point reactions
order-react-ask = Always ask
order-react-near = Ask within 3 squares, or on a jam
order-react-adjacent = Ask when adjacent, or on a jam
order-react-fire = Always fire
order-react-pass = Always pass
order-free-shot = Free shot after a move
order-free-shot-ask = Always ask
order-free-shot-enemies = Ask if an enemy is in sight
order-free-shot-fire = Fire at the nearest enemy
order-free-shot-pass = Never fire
order-free-turn = Facing an attacker
order-free-turn-turn = Always turn
order-free-turn-ask = Always ask
server-own-option = The option { $name } cannot be set from a browser.
server-open-again = The server no longer has that mission file. Open it again.

## The editor

server-no-mission-file = That mission is no longer in your folder.
server-mission-folder = Your folder of missions cannot be used: { $reason }.
server-trial-players = These players cannot play this mission.
server-cancelled = That was cancelled.
