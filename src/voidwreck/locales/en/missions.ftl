## A mission's briefing

fact-squad = Squad { $squad }: { $count ->
        [one] one Marine
       *[other] { $count } Marines
    }, including { $sergeants ->
        [0] no sergeant
        [one] a sergeant
       *[other] { $sergeants } sergeants
    } and { $flamers ->
        [0] no flamer
        [one] a flamer
       *[other] { $flamers } flamers
    }.
fact-anywhere = Squad { $squad } deploys anywhere.
fact-shots = Each flamer of squad { $squad } has { $count ->
        [one] one shot
       *[other] { $count } shots
    }.
fact-cat = A Marine of squad { $squad } carries the C.A.T.
fact-blips = { $start ->
        [0] No blips
        [one] One blip
       *[other] { $start } blips
    } at the start, { $turn ->
        [0] and no reinforcements
       *[other] then { $turn } each turn
    }.
fact-mix = Blip counters: { $ones } worth one, { $twos } worth two, { $threes } worth three.
fact-scattered = The players take turns to place the Marines, at most one in each marked zone.
fact-no-lurking = Nothing may lurk, and a Marine within 6 squares shuts an entry area.
fact-no-flames = The Marines lose if a flamer fires into or from the no-flame zone.
fact-duct = The aliens win if they pierce the duct.

## A file that cannot be read

problem-unknown-mission = No mission or file has this name. Did you mean { $valid }?
problem-no-file = There is no such file.
problem-folder = This is a folder, not a mission file.
problem-not-a-file = This is a device or a pipe, not a mission file.
problem-unreadable = The file cannot be read: { $reason }.
problem-too-large = A mission file is limited to 1 MB.
problem-not-text = This is not a text file. Save it as UTF-8.
problem-empty-file = The file is empty.
problem-control-character = A mission cannot hold the control character { $character }.
problem-more = There are more problems. Fix these first.

## TOML

problem-syntax = This is not valid TOML ({ $detail }).
problem-syntax-value = Expected a value: text in straight quotes, a number, a list, true or false.
problem-syntax-twice = This key or table is given twice.
problem-syntax-unclosed = A comma or a closing bracket is missing before this point.
problem-syntax-statement = Expected key = value or a [table] heading.
problem-syntax-quote = The closing quotes of this text are missing.
problem-too-complex = This is nested too deeply, or holds too many values, to be a mission.
problem-long-word = "{ $word }" is too long for a key or a number.

## Keys and values

problem-hint = { $hint ->
        [nearest] Did you mean "{ $valid }"?
       *[choices] Choose from: { $valid }.
    }
problem-unknown-key = Unknown key "{ $word }". { problem-hint }
problem-unknown-word = Unknown value "{ $word }". { problem-hint }
problem-unknown-marine = Unknown Marine "{ $word }". { problem-hint }
problem-unknown-zone = The plan has no zone "{ $word }". { $count ->
        [0] Mark its squares with a letter.
       *[other] It has: { $valid }.
    }
problem-newer-format = This format needs a newer Voidwreck. This one reads format = 1.
problem-missing-key = The key "{ $key }" is missing.
problem-missing-table = A mission needs at least one [[{ $key }]].
problem-repeated = "{ $word }" is given twice.
problem-empty = "{ $key }" cannot be empty.
problem-too-many = "{ $key }" is limited to { $most ->
        [one] one item
       *[other] { $most } items
    }.
problem-too-long = This text has { $count } characters; the limit is { $most }.
problem-expected-table = "{ $key }" must be a table of keys and values.
problem-expected-text = "{ $key }" takes text in quotes.
problem-expected-boolean = "{ $key }" must be true or false, without quotes.
problem-expected-number = "{ $key }" takes a whole number from { $least } to { $most }, without quotes.

## The plan

problem-plan-size = This drawing is { $width } squares by { $height }; the limit is { $most } each way.
problem-floor-count = The plan has { $count } floor squares; it needs from 1 to { $most }.
problem-plan-character = "{ $character }" means nothing on a plan. Use # or a space (wall), . (floor), + or / (door), @ (entry area) or a letter (zone).
problem-sections-character = "{ $character }" cannot mark a section. Use a letter from A to Z or a digit.
problem-disconnected = { $count ->
        [one] This square is
       *[other] These { $count } squares are
    } cut off from the rest of the floor.
problem-door-in-the-open = A door needs floor on two opposite sides and wall on the other two.
problem-no-section = { $count ->
        [one] The plan has floor here, which needs
       *[other] The plan has { $count } floor squares from here, which need
    } a section's letter or digit.
problem-section-on-wall = A section covers { $count ->
        [one] this square
       *[other] { $count } squares from here
    }, where the plan has no floor.
problem-too-many-entries = A plan is limited to { $most } entry areas.
problem-entry-neighbours = An entry area must be beside exactly one floor square, not { $count }.
problem-entry-at-door = An entry area cannot open onto a door. Put a floor square between them.
problem-unused-zone = No squad, objective or special rule uses zone { $zone }.

## A game that could not be played or won

problem-deploy-squares = This squad needs { $count } squares to deploy on, but has { $left }.
problem-deploy-shared = This squad needs room for { $count }, but other squads could leave room for only { $left }.
problem-deploy-scattered = Scattered Marines take a zone each: this squad needs { $count } in "deploy", but can count on { $left }.
problem-needs-flamer = "{ $key }" needs a flamer Marine.
problem-needs-entry = "{ $key }" needs an entry area (@) on the plan.
problem-cat-without-rescue = The C.A.T. needs an objective of kind "rescue".
problem-carrier-without-cat = "carrier" needs a squad with cat = true.
problem-rescue-cat = "rescue" needs exactly one squad with cat = true.
problem-blips-room = { $count } blips cannot arrive at once: the counters and the entry areas (three blips each) allow { $most }.
problem-objective-twice = A mission can have only one objective of each kind.
problem-burn-forbidden = Zone { $zone } must burn, but "no_flames" covers all its sections.
problem-burn-shots = Burning these zones takes at least { $count } shots, but the flamers have { $most }.
problem-kill-count = The Marines must kill { $count }, but the blips can bring at most { $most }.
problem-blockade-force = Blocking every entry area takes at least { $count } Marines, but the force has { $most }.
problem-escape-count = { $count } Marines must escape, but the force has { $most }.
problem-duct-wall = The duct needs a square of zone { $zone } with a wall to its north.

## The modern rules' pieces

problem-needs-modern = "{ $word }" belongs to the modern rules. It needs rules = "modern".
problem-classic-levels = A classic mission has one level. More need rules = "modern".
problem-classic-blip = A classic blip is worth 1 to 3. One worth { $value } needs rules = "modern".
problem-expected-square = "{ $word }" is neither a zone's letter nor a square such as "3,4", or "3,4,1" one level down.
problem-unknown-level = Square { $square } is below the lowest level. Levels count from 0, and this mission has { $count }.
problem-unknown-area = The plan has no area "{ $word }". { $count ->
        [0] Mark one with { $mark }.
       *[other] It has: { $valid }.
    }
problem-duct-shape = A duct is a single line of three or more ~, with no fork or loop.
problem-duct-end = The end of a duct must be beside exactly one floor square, not { $count }.
problem-not-floor = Square { $square } is not floor. Columns and rows count from 0 at the top left.
problem-not-in-wall = This piece stands in a wall beside exactly one floor square, and { $square } is no such place.
problem-not-a-door = There is no door on square { $square }.
problem-pump-shape = A pump fills a block of 2 squares by 2. Give all four.
problem-object-place = An object needs either "at" or "squad", and not both.
problem-shaft-count = "to" needs as many squares as "at", which has { $count }.
problem-shaft-bottom = The way down from { $top } must end on the floor of a lower level, which { $square } is not.
problem-dock-margin = A torpedo at { $square } would stick out above or to the left of the plan. Leave five squares of wall behind its ramp.
problem-dock-room = A torpedo needs five wall squares behind its ramp that touch no floor, duct or other dock. Square { $square } is in the way.
problem-cabin-shape = A lift's two cabins must have the same shape, and lie the same way round.
problem-cabin-section = A cabin must be a section of its own, with no other square in it.
problem-cabin-gate = The gate must be the one floor square that the cabin touches.
problem-lift-door = A lift's gate must be a closed door (+), and { $square } is not.
problem-turbo-lift = A turbo-lift has two stops on different levels, and cabins of six squares.
problem-two-arrivals = A squad takes only one of "deploy", "airlock" and "torpedo".
