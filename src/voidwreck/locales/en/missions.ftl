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

## A modern mission's briefing

fact-roster = Squad { $squad }: { $roster }.
fact-torpedo = Squad { $squad } arrives by boarding torpedo in round { $round }.
fact-airlock = Squad { $squad } starts off the map, in a Marine controlled area.
fact-objects = { $kind ->
        [archive] { $count ->
            [one] the archive
           *[other] { $count } archives
        }
        [survivor] { $count ->
            [one] a survivor
           *[other] { $count } survivors
        }
        [canister] { $count ->
            [one] a toxin canister
           *[other] { $count } toxin canisters
        }
        [beacon] { $count ->
            [one] a teleport beacon
           *[other] { $count } teleport beacons
        }
       *[loot] { $count ->
            [one] a relic
           *[other] { $count } relics
        }
    }
fact-carries = Squad { $squad } starts with { fact-objects }.
fact-large-mix = Blip counters: { $ones } worth one, { $twos } worth two, { $threes } worth three, { $fours } worth four, { $fives } worth five, { $sixes } worth six.
fact-large-blips = The stack also holds six large blips, worth 4 to 6.
fact-finite = The stack of blips is never reshuffled: once it is empty, no more arrive.
fact-aliens = { $kind ->
        [blip] { $count ->
            [one] one blip
           *[other] { $count } blips
        }
        [broodlord] { $count ->
            [one] one Broodlord
           *[other] { $count } Broodlords
        }
        [ravener] { $count ->
            [one] one Ravener
           *[other] { $count } Raveners
        }
        [termagant] { $count ->
            [one] one Termagant
           *[other] { $count } Termagants
        }
        [hormagaunt] { $count ->
            [one] one Hormagaunt
           *[other] { $count } Hormagaunts
        }
       *[genestealer] { $count ->
            [one] one Genestealer
           *[other] { $count } Genestealers
        }
    }
fact-placed = Already on the map: { fact-aliens }.
fact-species = The blips may hide up to { fact-aliens }.
fact-monsters = Broodlords and Raveners together are limited to { $count }.
fact-breaches = { $count ->
        [one] One breach is
       *[other] { $count } breaches are
    } open from the start.
fact-new-breaches = The aliens may open { $count ->
        [one] one breach
       *[other] { $count } breaches, one each turn,
    } { $zones ->
        [0] anywhere
       *[other] in the zones set for them
    }.
fact-breach-blips = Each turn, every unblocked breach brings in one more blip.
fact-breach-inlets = Reinforcements may arrive by a breach, but breaches bring no more of them.
fact-needs-all = The Marines must meet every objective.
fact-deadline = The Marines lose if they have not won by the end of round { $round }.
fact-doors-stick = A door sticks on a roll of 1 or 2 when a Marine first tries it.
fact-stuck-doors = { $count ->
        [one] One door is
       *[other] { $count } doors are
    } stuck from the start.
fact-ducts = The aliens can crawl through { $count ->
        [one] a ventilation duct
       *[other] { $count } ventilation ducts
    }.
fact-vacuum = Vacuum spreads through open doors. An alien in it rolls one die fewer in close assault.
fact-lift-off = A lift takes its riders off the map.
fact-beacon = The teleport beacon works { $zones ->
        [0] anywhere
       *[other] only in the marked zone
    }.
fact-fragile = A weapon that strikes a whole section destroys any fragile object in it.
fact-grenades = Captains carry grenade launchers.
fact-no-sustained = There is no sustained fire, except with a laser sight.
fact-bonus = The Marines have { $count ->
        [one] one bonus command point
       *[other] { $count } bonus command points
    } for the whole mission.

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
problem-not-editable = The editor knows the classic, modern and skirmish rules. Edit this file as text.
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
problem-lean = There cannot be more wins than the { $games } games played.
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
problem-too-many-entries = A plan is limited to { $most } { $kind ->
        [airlock] Marine controlled
       *[entry] entry
    } areas.
problem-area = { $kind ->
        [airlock] A Marine controlled area
       *[entry] An entry area
    }
problem-entry-neighbours = { problem-area } must be beside exactly one floor square, not { $count }.
problem-entry-at-door = { problem-area } cannot open onto a door. Put a floor square between them.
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
problem-piece-squares = The pieces of a mission may take { $most } squares in all.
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

## A modern game that could not be played or won

problem-modern-character = "{ $character }" means nothing on a plan. Use # or a space (wall), . (floor), + or / (door), ! (stuck door), % (rubble), = (crate), ~ (duct), @ (entry area), ^ (Marine controlled area) or a letter (zone).
problem-thing = { $kind ->
        [door] a door
        [crate] a crate
        [tank] a tank
        [control] the damping control
        [pump] a pump
        [field] a power field
        [rubble] rubble
        [breach] a breach
        [ladder] the end of a ladder
        [pit] a pit
        [pit-bottom] the bottom of a pit
        [cabin] a lift's cabin
        [absent-cabin] a cabin that is away at the start
        [gate] a lift's gate
        [console] a console
        [dock] a torpedo's dock
        [landing] the way in from a torpedo
        [entry] the way in from an entry area
        [airlock] the way in from a Marine controlled area
        [duct] the mouth of a duct
        [deployment] a deployment zone
       *[other] another piece
    }
problem-square-taken = This piece cannot share square { $square } with { problem-thing }.
problem-way-blocked = An area or a duct cannot open onto { problem-thing }, as one does at { $square }.
problem-too-many-placed = At most { $most } pieces of kind "{ $kind }" can start on the map.
problem-zone-full = Zone { $zone } has no free square for a scattered Marine.
problem-unknown-squad = There is no such squad. Squads count from 1, and this mission has { $count }.
problem-no-carrier = This squad has no Marine left to carry this: a canister takes a Marine to itself.
problem-torpedo-seats = A torpedo holds { $most } models, and this squad has { $count }.
problem-torpedo-docks = Each torpedo needs a [[piece]] of kind "dock". Torpedoes: { $count }; docks: { $most }.
problem-after-deadline = This needs round { $round }, but "deadline" ends the game with round { $most }.
problem-wolves = This squad has { $count ->
        [one] a wolf
       *[other] { $count } wolves
    } and masters for { $most }. A Wolf Lord leads four, and a lone wolf two.
problem-cat-off-the-map = The squad that carries the C.A.T. must deploy on the map.
problem-needs-apothecary = "{ $key }" needs an Apothecary.
problem-carrier-without-object = "carrier" needs an object to carry, or a squad with cat = true.
problem-needs-key = "{ $key }" does nothing without "{ $needed }".
problem-needs-piece = "{ $key }" needs a [[piece]] of kind "{ $kind }".
problem-monsters = "monsters" only limits "broodlords" and "raveners" together. Give those too.
problem-too-few-pieces = This objective needs { $count } of kind "{ $kind }", and the [[piece]] tables give { $most }.
problem-nothing-to-break = Zone { $zone } holds no tank, control or crate. Put a [[piece]] on it.
problem-glands-count = The glands of { $count } must be recovered, but the force has { $most } besides its Apothecary.
problem-cleanse-endless = "cleanse" needs finite = true in [blips], or the enemy never runs out.
problem-cleanse-stack = All { $count } blips of the stack must come into play, but at most { $most } can.
problem-slay-count = The Marines must kill { $count } of kind "{ $kind }", but [[piece]], [aliens] and the blips can bring at most { $most }.
problem-out-of-reach = No Marine can get at square { $square }, which this objective needs. Marines cannot climb pits or enter ducts.
problem-exit-wall = Exit { $zone } needs a free square with a wall to step through, and floor on the opposite side.
problem-no-way-off = This objective needs a way off the map: "exits", a lift with one stop, or a beacon that the Marines can reach and use.
problem-retrieve-reach = The Marines must bring out { $count }, but can reach and take off the map only { $most }.
problem-escape-reach = Marines who must escape: { $count }. Those with a way off the map: { $most }.

## Warnings

warning-wolves-teleport = Warning: Space Wolves never teleport, but this squad can deploy in a room. Give it a torpedo, an airlock or a corridor.
warning-wolves-rivals = Warning: Space Wolves avoid fighting beside the Deathwing.
warning-no-captain = Warning: only Captains carry grenades, and the force has none.
warning-slay-optional = Warning: the alien player can deny this objective by never revealing a "{ $kind }". Start it on the map with [[piece]].
