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
record-disagrees = The rules have changed since this game was played: { $cause ->
        [illegal] action { $number } ({ $action }) is no longer legal.
        [dice] action { $number } ({ $action }) no longer rolls the same dice.
        [turn] the turn after action { $number } no longer starts the same way.
       *[result] action { $number } ({ $action }) no longer has the same result.
    }
record-resumed = { record-disagrees } Play resumes just before it, and the log keeps the whole history.
