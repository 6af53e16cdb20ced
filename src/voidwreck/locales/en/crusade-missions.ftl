## A crusade's briefing

fact-first-game = The scouts win by destroying or capturing the energy cortex, at the end of a single line of attack.
fact-big-battle = One battle on an open map. A side loses if it ends its turn with no piece on the board.
fact-air-vents = The Marines win by capturing two of the three air vents intact.
fact-vp = A primary objective scores 30 victory points and a secondary one 10. Each Marine lost in a failed attack costs one.
fact-buying = The players buy their forces: { $marines } points of attackers, { $tyranids } of Tyranids.
fact-attackers = Attackers, { $points } points: { $squads }.
fact-hive = Tyranids, { $points } points: only their player knows what the blips hide.
fact-column = Reinforcements: { $column ->
        [skirmish] skirmish, up to one blip
        [raid] raid, up to two blips
       *[all-out] all-out assault, one to three blips
    } a turn.
fact-variant = { $variant ->
        [hulk-blips] The pool also holds Space Hulk blips of genestealers.
        [hybrid-blips] The Tyranids may have blips of one hybrid.
        [purestrain-blips] The Tyranids may have blips of 4 to 6 genestealers.
        [floor-plans] Battles are fought in the corridors of a space hulk.
        [wide] Battles are fought in the corridors of a space hulk, some of them wide.
        [stealers-only] Only genestealers and hybrids defend.
        [chaos] The attackers are Chaos Space Marines, and may bring cultists.
        [heroes] Heroes may be bought, at a higher price.
        [forces] The mission has force lists of its own.
       *[cards] The mission has cards or encounter tables of its own.
    }

## A crusade file's problems

problem-not-in-game = "{ $key }" has no use when game = "{ $game }".
problem-size-row = An assault is played at one of these Marine points: { $valid }.
problem-id-shape = "{ $word }" cannot be an id. Use up to { $most } unaccented letters, digits and hyphens, starting with a letter.
problem-reserved-id = The rules keep "{ $word }" for themselves.
problem-no-volley = A weapon needs "snap", "aimed" or both.
problem-swap-count = The squad has only { $most } "{ $word }" to swap.
problem-loadouts = This swap gives { $count } different squads; the limit is { $most }.
problem-hulk-average = Space Hulk blips must average two genestealers: these hold { $count } in all, not { $wanted }.
problem-nothing-to-buy = The Marines can buy none of these squads with { $most } points.
problem-one-force = Give both [marines] and [tyranids], or neither and let the players buy.
problem-squad-options = "{ $word }" takes { $most ->
        [0] no options
        [one] one option
       *[other] up to { $most } options
    }.
problem-purchase = "{ $word }" cannot be bought: { $cause ->
        [chaos-only] it needs chaos = true in [variants]
        [no-heroes] a hero in a big battle needs heroes = true in [variants]
        [one-hero] a force has one hero of each kind at most
        [no-counter] all 24 counters are taken
        [no-blip] no blip is left for it
       *[variant] the [variants] table does not allow it
    }.
problem-over-budget = This force costs { $count } points, and its side has { $most }.
problem-pool-size = The pool has { $count } blips; it needs { $game ->
        [big-battle] at most
       *[assault] exactly
    } { $most }.
problem-stealers-pool = With stealers_only, the pool holds only Space Hulk blips. Leave "pool" out.
problem-draws = The pool has only { $most } blips to draw.
problem-deck-size = The deck has { $count } cards besides its ducts and primary objectives; it needs at least { $least }.
problem-fixed-card = The number of "{ $word }" cards is fixed at { $count }: a deck keeps its three ducts and three primary objectives.
problem-objective-once = An objective is in the deck once at most.
problem-card-key = A card of kind "{ $kind }" has no "{ $key }".
problem-table-kind = The table "{ $word }" holds results of another kind: { $kind }.
problem-unused-table = No [[card]] rolls on the table "{ $word }".
problem-faces = A row covers a run of faces from 1 to { $most }, not from { $first } to { $last }.
problem-face-twice = Face { $face } is already in an earlier row.
problem-face-missing = No row covers { $count ->
        [one] face
       *[other] faces
    } { $faces }.
problem-strangers-only = Only a table of strangers has "{ $key }".
problem-tile-number = There is no tile { $tile }: this map's are 1 to { $most }. The variant "floor_plans" chooses the set.
problem-tile-degrees = This tile can be turned by these degrees: { $valid }.
problem-tile-overlap = Tile { $tile } is already at this column and row.
problem-tile-apart = No way leads from tile { $first } to tile { $tile }.
problem-gate-tile = Tile { $tile } is not on the map.
problem-gate-side = An entry zone cannot join this side of tile { $tile }. { $count ->
        [0] That tile has no free side for one.
       *[other] Choose from: { $valid }.
    }
