# The mission editor’s map: its tools, how to use them, and the signs of a printed plan.

map-surface = Map. Arrows move the cursor, Shift and arrows drag, and Enter uses the tool.
map-picture = Plan of level { $number }
map-legend = Key to the plan
map-levels = Level
map-zoom-in = Zoom in (+)
map-zoom-out = Zoom out (−)
map-zoom-fit = Show the whole level (Home)
map-key-delete = Delete
map-left = { $count } left in the box
map-over = { $count } more than the box holds
map-selected = { $count ->
        [one] One square
       *[other] { $count } squares
    }
map-heat = { $count } in all the games
map-lay = Lay
map-done = Done

## Choices

map-letter = Letter
map-owner = For
map-owner-any = Whichever needs one
map-squad = Squad { $number }
map-carrier = Carried by
map-carrier-none = Nobody
map-carried = { $name }, with squad { $number }
map-fragile = Fragile
map-dock-number = Number
map-ask-bottom = Choose its foot
map-ask-wires = Choose what it controls
map-ask-gate = Move the gate
map-ask-stop = Add a second stop

## Shelves

map-shelf-tiles = Tiles
map-shelf-floor = Floor
map-shelf-ways = Ways in
map-shelf-zones = Zones
map-shelf-pieces = Pieces
map-shelf-objects = Objects
map-shelf-aliens = Aliens

## Tools and signs that the game has no name for

map-name-select = Select
map-name-pan = Move the view
map-name-erase = Erase
map-name-turn = Turn
map-name-mirror = Mirror
map-name-copy = Copy
map-name-cut = Cut
map-name-paste = Paste
map-name-duplicate = Duplicate
map-name-delete = Delete
map-name-all = Select the whole level
map-name-recut = Divide the selection, or the level, into tiles afresh
map-name-route = Show the shortest way to the objective
map-name-add-level = Add a level below
map-name-remove-level = Remove this level
map-name-straight-2 = Corridor of 2
map-name-straight-3 = Corridor of 3
map-name-straight-4 = Corridor of 4
map-name-straight-5 = Corridor of 5
map-name-corner = Corner
map-name-tee = T-junction
map-name-cross = Crossroads
map-name-room-1 = Room, one doorway
map-name-room-2-opposite = Room, two in line
map-name-room-2-corner = Room, two at an angle
map-name-room-3 = Room, three doorways
map-name-room-3-offset = Room, three off centre
map-name-corridor = Paint a corridor
map-name-room = Paint a room
map-name-join = Join sections
map-name-part = Make a section
map-name-door = Door
map-name-door-open = Open door
map-name-door-stuck = Stuck door
map-name-entry = Entry area
map-name-airlock = Marine controlled area
map-name-deploy = Deployment zone
map-name-goal = Target zone
map-name-exit = Exit
map-name-letter = Zone by letter
map-name-zone-a = Entry zone A
map-name-zone-b = Entry zone B
map-name-ladder = Ladder
map-name-partition = Partition
map-name-seam = Edge of a section
map-name-landing = Entry zone
map-name-target = Zone to burn
map-name-wreck = Zone to wreck
map-name-protect = Zone to protect
map-name-beacon-zone = Where a beacon works
map-name-no-flames = No flames
map-name-guarded-duct = Duct to protect

## How to use the tool in hand

map-how-select = Click a tile or a piece, or drag a box. Shift adds. The right button drags the view.
map-touch-select = Tap a tile or a piece, or drag a box. Two fingers move the view.
map-how-move = Drag it, or move it with the arrow keys.
map-touch-move = Drag to move.
map-how-chosen = Its settings are here.
map-how-pan = Drag the map. The wheel zooms.
map-touch-pan = Drag the map and pinch to zoom. Choose a tool to change it.
map-how-erase = A click takes off the top thing. A dragged box clears everything.
map-touch-erase = A tap takes off the top thing. A dragged box clears everything.
map-how-tile = Click to lay it. It snaps to open ends unless Alt is held; R turns it.
map-touch-tile = Tap to try it, and tap it again to lay it.
map-how-paste = Click to set it down. R turns it and F mirrors it.
map-touch-paste = Tap to try it, and tap it again to set it down.
map-how-line = Drag a straight line.
map-how-room = Drag a box, or pick the middle of a room of 3 by 3.
map-how-join = Drag across the sections that should burn as one.
map-how-part = Drag a box round the squares that should be a section of their own.
map-how-toggle = Pick a square. Pick it again to take it off.
map-how-area = Pick a corridor’s end, or the wall beside a floor square. Pick the area to take it off.
map-how-duct = Drag through the wall, from floor to floor. Drag on from its end to make a bend.
map-how-zone = Pick a tile to mark it all, or drag a box.
map-how-squares = Pick a square, or drag a box.
map-how-piece = Pick a floor square.
map-how-wall = Pick the wall beside a floor square.
map-how-cabin = Pick its top left square, or drag a box, one square clear of the floor.
map-how-pick-bottom = Pick the square where it comes out, on a lower level.
map-how-pick-wires = Pick the doors that it opens and the entry areas that it seals.
map-how-pick-gate = Pick a square beside the cabin.
map-how-pick-cabin = Pick the top left square of the second cabin, on any level.
map-how-pick-place = Pick the square where it lies.

## Why nothing happened, or less than was hoped

map-note-overlap = There is no room for it there.
map-note-needs-floor = That goes on floor, and not in a door.
map-note-needs-wall = That goes in the wall, beside one floor square.
map-note-needs-block = The pump needs floor of 2 squares by 2.
map-note-needs-lower = It must come out on the floor of a lower level.
map-note-needs-wire = A console works doors and entry areas only.
map-note-no-dock = A mission has five docks at most.
map-note-no-letter = All 26 zone letters are taken.
map-note-no-taker-deploy = Marked, but there is no squad to deploy there yet.
map-note-no-taker-goal = Marked. Now choose an objective that has a target, and give it this zone.
map-note-no-taker-exit = Marked. Now choose an objective that has exits, and give it this zone.
map-note-too-wide = A level cannot be more than 128 squares across.
map-note-too-much-floor = A map cannot have more than 5,000 floor squares.
map-note-copied = Copied. Paste it on any level.
map-blank = { $rules ->
        [skirmish] Drag a box here to paint the first room.
       *[other] Pick a tile, then click here to lay it. The next one snaps to its doorways.
    }
