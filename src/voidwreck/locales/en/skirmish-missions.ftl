## A skirmish's briefing

fact-skirmish-teams = Two rival teams of up to { $points } points each. They cannot attack each other.
fact-skirmish-enemy = { $faction ->
        [chaos] Chaos holds the hulk.
        [dark-eldar] Dark Eldar hold the hulk.
        [orks] Orks hold the hulk.
        [genestealers] Genestealers hold the hulk.
       *[random] The enemy faction is drawn at random.
    }
fact-skirmish-hunt = Each player runs the enemies that hunt the other’s team.
fact-skirmish-blips = The players take turns to hide the blips in the { $count } rooms. Neither knows their values.
fact-skirmish-joker = A blip worth 0 is a joker: it counts as a { $value }.
fact-skirmish-partitions = Partitions can be broken down to open short cuts.
fact-skirmish-events = Each turn starts with a roll for an event.
fact-skirmish-limit = Play stops after round { $round }, and the team that has made more progress wins.

## The plan

problem-skirmish-character = "{ $character }" means nothing on a skirmish plan. Use # or a space (wall), . (corridor), o (room), * (objective), + (door), % (partition), or A and B (entry zones).
problem-skirmish-rooms = A map needs at least { $least } rooms of { $size } squares or more, and this one has { $count }. Draw a room’s floor with the letter o.
problem-skirmish-small-room = This room does not count: it has { $count } of the { $least } squares that it needs.
problem-skirmish-open-room = A room is open to the corridor here. Shut it off with a door (+) or a wall, or draw this square as part of the room (o).
problem-skirmish-zone-in-room = Entry zone { $zone } touches a room’s floor here. It must lie outside the rooms, behind a door or a wall.
problem-skirmish-no-zone = The plan has no entry zone { $zone }. Mark at least { $least } squares outside the rooms with that letter.
problem-skirmish-small-zone = Entry zone { $zone } has { $count } of the { $least } squares that it needs.
problem-skirmish-objectives = A map needs exactly { $needed } objective squares (*), and this one has { $count }.
problem-skirmish-objective-outside = This objective is outside the rooms. Put it on a room’s floor (o).
problem-skirmish-objectives-together = This objective is in the same room as the one on square { $square }. Each needs a room of its own.
problem-skirmish-room-cut-off = This room cannot be walked to. Join it to the others by a door: a partition is not enough.
problem-skirmish-zone-cut-off = The rooms cannot be walked to from this square of entry zone { $zone }. Join it to them by a corridor or a door: a partition is not enough.
problem-skirmish-short-route = A route between the entry zones passes here and crosses { $count ->
        [0] no room
       *[other] only one room
    }. Every route must cross at least { $least }.
problem-skirmish-short-cut = Breaking this partition opens a route between the entry zones that crosses { $count ->
        [0] no room
       *[other] only one room
    }. Every route must cross at least { $least }.
problem-skirmish-unfair = The race is unfair. Nearest first, the objectives are { $a } steps from zone A and { $b } from zone B; each pair may differ by { $most } at most. This one is { $near } from zone { $zone }, against { $far }.

## Teams and rosters

problem-skirmish-team-keys = [{ $key }] takes either "team", the name of a ready-made one, or "models", but not both.
problem-skirmish-random-roster = A [[roster]] is written for one faction. Name that faction here, or remove the roster.
problem-skirmish-roster-gap = The roster needs a group for each value from 1 to 6. It lacks: { $values }.
problem-skirmish-not-crafted = "crafted" names the weapon that "master-crafted" improves. Add that to this model’s items, or remove the key.
