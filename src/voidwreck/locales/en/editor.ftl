## The editor's front page

editor-title = Mission editor
editor-open = Editor
editor-edit = Edit
editor-edit-copy = Edit a copy
editor-untitled = Untitled mission
editor-begin = Begin a mission
editor-begin-classic = One deck of the box’s tiles, with bolters, flamers and Genestealers.
editor-begin-modern = Up to eight decks, the whole roster, and every piece of the later editions.
editor-begin-skirmish = Ten rooms or more, two entry zones and three objectives for rival teams.
editor-from = Or rework a copy of one of ours
editor-import = Import a file
editor-no-draft = This browser has no such draft.
editor-draft-damaged = This draft cannot be shown, and may be damaged. It is still kept.
editor-drafts = Unsaved drafts
editor-drafts-hint = Only this browser keeps them. Save one to put it among your missions.
editor-folder = { $count ->
        [0] None yet. Those that you save go in { $folder }
       *[other] They are files in { $folder }
    }
editor-delete = Delete
editor-delete-this = Delete { $title }
editor-delete-warning = “{ $title }” will be gone for good. Games already begun keep their own copy.
menu-rules-own = Yours
menu-group-own = Your missions
menu-group-own-hint = Those that you have saved in the editor, or put in its folder.

## The bar

editor-status = { $status ->
        [saved] saved as { $name }
        [unsaved] draft, kept in this browser
        [fleeting] this browser cannot keep the draft: save it
       *[fresh] no changes yet
    }
editor-undo = Undo
editor-undo-hint = Undo (Ctrl+Z)
editor-redo = Redo
editor-redo-hint = Redo (Ctrl+Y)
editor-export = Export
editor-export-hint = Export as a TOML file
editor-print = Mission sheet
editor-print-hint = Print a mission sheet for the table (Ctrl+P)
editor-save = Save
editor-save-hint = Save among your missions (Ctrl+S)
editor-simulate = Simulate
editor-simulate-hint = Have the computer play both sides many times
editor-arrange = Choose sides and play
editor-arrange-hint = Choose sides and options, then play
editor-play = Play
editor-play-hint = Play it now against the computer
editor-saved = Saved as { $name }.
editor-saved-apart = That file was changed or removed outside this draft, so this one was saved apart, as { $name }.
editor-not-playable = First mend { $count ->
        [one] the problem that is listed
       *[other] the problems that are listed
    }.

## Pages

editor-pages = Parts of the mission
editor-page-map = Map
editor-page-story = Story
editor-page-marines = Marines
editor-page-aliens = Aliens
editor-page-goals = Victory
editor-page-special = Rules
editor-page-terms = Forces
editor-page-trial = Balance
editor-verdict = Figures and problems
editor-problems = { $count ->
        [0] Ready to play
        [one] One problem
       *[other] { $count } problems
    }
editor-force = Force
editor-walk = On the way
editor-walk-sum = { $squares } squares ÷ 3 = { $turns ->
        [one] one turn
       *[other] { $turns } turns
    } × { $each } = { $blips ->
        [one] one blip
       *[other] { $blips } blips
    }
editor-race = From zone { $zone }
editor-race-steps = { $steps } steps to the objectives

## Forms

editor-language = Written in
editor-language-en = English
editor-language-fr = French
editor-zone-names = Names of the zones
editor-no-zones = Paint a zone on the map first.
editor-add-squad = Add a squad
editor-remove-squad = Remove squad { $squad }
editor-squad-size = { $count ->
        [one] one model
       *[other] { $count } models
    }, { $points } points
editor-squad-full = The squad is full.
editor-recruit = Add from the roster
editor-arrival = Arrives
editor-arrival-by = { $way ->
        [deploy] On the map
        [torpedo] By torpedo
       *[other] From controlled area { $number }
    }
editor-species = Species and breaches
editor-answers = The book’s answer to { $points } points
editor-answer-points = Points
editor-answer-start = At the start
editor-answer-turn = Each turn
editor-answer-monsters = Broodlords
editor-answer-raveners = * Any of them may be Raveners. The table is only advice.
editor-answer-classic = The table is the later extension’s, and only advice.
editor-answer-take = Use this row
editor-worth = Worth { $value }
editor-goals-any = The Marines win by meeting any one of these, and lose when none can be met.
editor-goals-all = The Marines must meet all of these.
editor-goal = Objective { $number }
editor-add-goal = Add an objective
editor-remove-goal = Remove objective { $number }
editor-solo = Solo tables
editor-terms-hint = These are played unless the players agree on others. Any legal map suits every objective and every enemy.

editor-key-title = Title
editor-key-briefing = Briefing
editor-key-marines = Marines
editor-key-deploy = Deploys in
editor-hint-deploy = With no zone, it deploys anywhere.
editor-key-shots = Shots for each flamer
editor-key-cat = Carries the C.A.T.
editor-key-torpedo = Boards in round
editor-hint-torpedo = Each torpedo needs a dock on the map.
editor-key-start = Blips at the start
editor-key-per_turn = Blips each turn
editor-key-mix = Counters in the stack
editor-key-large = Add six large blips, worth 4 to 6
editor-key-finite = Never reshuffle the stack
editor-key-termagants = Blips may hide Termagants
editor-key-hormagaunts = Blips may hide Hormagaunts
editor-key-broodlords = Broodlords
editor-key-raveners = Raveners
editor-key-monsters = Limit on both together
editor-key-new_breaches = Breaches to open
editor-key-breach_zones = Where breaches may open
editor-hint-breach_zones = With no zone, anywhere.
editor-key-breach_blips = Each breach brings a blip every turn
editor-key-zones = Target zones
editor-key-exits = Exits
editor-key-count = How many
editor-key-rounds = For how many rounds
editor-key-duct = Zone with a duct to protect
editor-hint-duct = Optional. The duct is on its north wall.
editor-key-unit = Quarry
editor-key-object = Object
editor-key-needs_all = The Marines must meet every objective
editor-key-lurking = Blips may lurk in entry areas
editor-hint-lurking = If not, a Marine within 6 squares also shuts an area.
editor-key-scattered = Scatter the Marines
editor-hint-scattered = The players take turns to place them, one in each deployment zone.
editor-key-no_flames = No flames in
editor-hint-no_flames = The Marines lose by flaming into or from these zones’ sections.
editor-key-novice_seconds = A novice’s extra seconds
editor-key-deadline = Last round
editor-hint-deadline = The Marines lose if they have not won by its end.
editor-key-beacon_zones = Where a beacon works
editor-hint-beacon_zones = With no zone, anywhere.
editor-key-grenades = Captains carry grenade launchers
editor-key-sustained_fire = Sustained fire
editor-hint-sustained_fire = If not, only a laser sight gives it.
editor-key-bonus_cp = Bonus command points
editor-hint-bonus_cp = Each can be used once in the mission.
editor-key-key_marines = Hunted first
editor-key-round_limit = Last round
editor-hint-round_limit = After it, progress decides.

editor-word-flamer = Flamers
editor-word-carrier = Carriers
editor-word-apothecary = Apothecaries
editor-word-archive = Archive
editor-word-loot = Relic
editor-word-survivor = Survivor
editor-word-canister = Toxin canister
editor-word-beacon = Teleport beacon

editor-goal-burn = Burn
editor-goal-burn-hint = Set each target zone on fire.
editor-goal-kill = Kill
editor-goal-kill-hint = Kill that many aliens.
editor-goal-blockade = Blockade
editor-goal-blockade-hint = Stand within 6 squares of every entry area at once.
editor-goal-rescue = Save the C.A.T.
editor-goal-rescue-hint = Carry it off the map by an exit. One squad starts with it.
editor-goal-escape = Escape
editor-goal-escape-hint = Take that many Marines off the map.
editor-goal-hold = Hold out
editor-goal-hold-hint = Survive that many rounds.
editor-goal-cleanse = Cleanse
editor-goal-cleanse-hint = Leave no alien in play and no blip in the stack, which must never be reshuffled.
editor-goal-destroy = Destroy
editor-goal-destroy-hint = Wreck every tank, control and crate in the target zones.
editor-goal-seek = Seek and destroy
editor-goal-seek-hint = Wreck the one tank, control or crate there that hides the quarry.
editor-goal-protect = Protect
editor-goal-protect-hint = Keep a tank, control or crate of the target zones standing.
editor-goal-slay = Slay
editor-goal-slay-hint = Kill that many of one species.
editor-goal-operate = Operate
editor-goal-operate-hint = Use that many consoles.
editor-goal-retrieve = Retrieve
editor-goal-retrieve-hint = Take objects off the map: by an exit, a lift with one stop or a beacon.
editor-goal-poison = Poison the air
editor-goal-poison-hint = Attach toxin canisters to the air pump.
editor-goal-glands = Recover glands
editor-goal-glands-hint = An Apothecary recovers those of that many dead Marines.

## Problems, where the file's own words would puzzle

editor-problem-missing-table = { $raw ->
        [squad] The mission needs a squad.
        [objective] The mission needs an objective.
       *[other] The mission needs a level.
    }
editor-problem-missing-key = “{ $key }” needs a value.
editor-problem-empty = { $raw ->
        [zones] This objective needs a target zone. Paint one on the map.
        [exits] This objective needs an exit. Paint one on the map.
        [marines] This squad has no Marine.
        [squad] The mission needs a squad.
        [objective] The mission needs an objective.
        [title] The mission needs a title.
        [models] This list has no model.
       *[other] “{ $key }” cannot be empty.
    }
editor-problem-floor-count = { $count ->
        [0] There is no floor here yet. Lay a tile or paint a square.
       *[other] The map has { $count } floor squares; the limit is { $most }.
    }
editor-problem-needs-entry = “{ $key }” needs an entry area on the map.
editor-problem-deploy-scattered = Scattered Marines take a zone each: this squad needs { $count }, but can count on { $left }.
editor-problem-cat-without-rescue = The C.A.T. needs the objective “Save the C.A.T.”.
editor-problem-carrier-without-cat = The solo tables hunt carriers, but no squad carries the C.A.T.
editor-problem-carrier-without-object = The solo tables hunt carriers, but there is nothing to carry.
editor-problem-rescue-cat = Exactly one squad must carry the C.A.T.
editor-problem-burn-forbidden = Zone { $zone } must burn, but flames are forbidden in all its sections.
editor-problem-duct-shape = A duct is a single line of three squares or more, with no fork or loop.
editor-problem-lift-door = A lift’s gate must be a closed door, and { $square } is not.
editor-problem-torpedo-docks = Each torpedo needs a dock on the map. Torpedoes: { $count }; docks: { $most }.
editor-problem-after-deadline = This needs round { $round }, but round { $most } is the last.
editor-problem-needs-piece = { $kind ->
        [pump] The canisters need an air pump on the map.
       *[beacon] Zones are set for a beacon, but the mission has none.
    }
editor-problem-monsters = A limit is set on Broodlords and Raveners together, but neither may appear.
editor-problem-too-few-pieces = { $kind ->
        [console] Consoles
        [canister] Toxin canisters
        [archive] Archives
        [survivor] Survivors
        [beacon] Teleport beacons
       *[loot] Relics
    }: this objective needs { $count }, and the mission has { $most }.
editor-problem-nothing-to-break = Zone { $zone } holds no tank, control or crate. Put one on it.
editor-problem-cleanse-endless = To be cleansed, the hulk needs a stack that is never reshuffled.
editor-problem-slay-count = The Marines must slay { $count }, but at most { $most } of that species can appear.
editor-problem-no-way-off = This objective needs a way off the map: an exit, a lift with one stop, or a beacon that the Marines can reach and use.
editor-warning-slay-optional = Warning: the alien player can deny this objective by never revealing its quarry. Start it on the map.

## Simulation

editor-trial-hint = The computer plays both sides, and shows who wins and where they die.
editor-trial-count = Games
editor-trial-stop = Stop
editor-trial-games = { $count } of { $most } games
editor-trial-stale = The mission has changed since these games.
editor-trial-draw = Draws
editor-trial-unfinished = Unfinished
editor-trial-interval = { $low } to { $high }
editor-trial-rounds = The pale bands are 95% intervals. A typical game lasts { $count ->
        [one] one round
       *[other] { $count } rounds
    }.
editor-heat = On the map
editor-heat-layer = { $kind ->
        [deaths] { $side }: deaths
        [traffic] { $side }: traffic
       *[none] Nothing
    }
editor-lean-keep = Show on the mission’s card
editor-lean-kept = Shown on the mission’s card

## The mission sheet

sheet-print = Print
sheet-back = Back to the editor
sheet-level = Level { $number }
sheet-tiles = Tiles needed
sheet-tile = { $tile ->
        [straight-2] Corridor of 2
        [straight-3] Corridor of 3
        [straight-4] Corridor of 4
        [straight-5] Corridor of 5
        [corner] Corner
        [tee] T-junction
        [cross] Crossroads
        [room-1] Room, one doorway
        [room-3] Room, three doorways
        [other] Section of no standard shape
       *[room-2] Room, two doorways
    }
sheet-beyond-box = { $count } more than one box holds
sheet-doors = Door
sheet-partitions = Partition
sheet-corridor = Corridor square
sheet-room = Room within { $width } by { $height }
sheet-forces = Forces and rules
sheet-deploys = Squad { $squad } deploys in { $zones }.
sheet-zone = { $key }: { $zones }.
sheet-zone-named = { $letter } ({ $name })
sheet-seals = The console at { $square } seals { $areas }.
sheet-opens = The console at { $square } opens the doors at { $doors }.
sheet-blip = A blip of { $value } may be
sheet-credit = Made with Voidwreck, an unofficial fan project.

## Random missions

random-title = Random mission
random-rules = Rules
random-objective = Objective
random-points = Points
random-seed = Seed
random-again = Another
random-kind = { $kind ->
        [beachhead] Beachhead
        [cleanse] Cleanse
        [destroy] Destroy
        [rescue] Rescue
        [retrieve] Retrieve
        [seek-and-destroy] Seek and destroy
        [defend] Defend
        [escape] Escape
        [relic] Relics
        [sabotage] Sabotage
        [breakthrough] Breakthrough
       *[any] Any
    }
server-points = The points must be a whole number from { $least } to { $most }.
