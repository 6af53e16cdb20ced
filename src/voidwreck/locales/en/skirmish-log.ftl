# The events of a skirmish.

skirmish-faction-drawn = The enemy is drawn by lot: { skirmish-faction }.
skirmish-objective-drawn = The objective is drawn by lot: { skirmish-objective }.
skirmish-roll-off =
    Red and Blue roll off: { $seat ->
        [neither] a tie
       *[other] { skirmish-side } will play first
    }.
skirmish-zone = { skirmish-side } picks entry zone { $zone }.
skirmish-appeared = { skirmish-side } hides { $piece } in a room.
skirmish-turn-start = Round { $round }: { skirmish-side }’s turn
skirmish-hunt =
    Enemy phase: { $count ->
        [one] one enemy hunts
       *[other] { $count } enemies hunt
    } { skirmish-team }.
skirmish-quarry = { $piece } now hunts { skirmish-team }.

skirmish-event-roll =
    The event roll: { $result ->
        [hit] a 1, so something happens
       *[miss] nothing happens
    }.
skirmish-event =
    The event: { $result ->
        [door] a door may be opened or closed
        [swap] two models may be swapped
        [random-ap] a die of extra AP
       *[other] extra AP
    }.
skirmish-no-swap = No two models can be swapped, so the event is rolled again.
skirmish-extra-ap = { skirmish-side } has { $count } extra AP to share in this phase.
skirmish-door =
    A door { $state ->
        [open] slides open
       *[closed] slams shut
    } by itself.
skirmish-moved = { $piece } takes the place of { $other }.

skirmish-revealed = { skirmish-side } sees { $piece }: its value is { $value }.
skirmish-joker = { $piece } is a joker, and counts as a { $value }.
skirmish-removed =
    { $cause ->
        [ghost] { $piece } was only a ghost.
        [field] { $piece } turns out to be: { $roster }.
        [exit] { $piece } breaks through, and leaves the hulk.
       *[lost] There is no room for { $piece }, who is lost.
    }
skirmish-engaged =
    { $piece } engages { $count ->
        [one] { $other }
       *[other] { $count } opponents
    }.
skirmish-disengages = { $piece } tries to disengage.

skirmish-shot =
    { $piece } { $cause ->
        [overwatch] fires on overwatch
        [rapid] rapid-fires
       *[aimed] fires
    } at { skirmish-victim }. { skirmish-gun }, needing { skirmish-need }: { skirmish-hits }.
skirmish-blasted =
    { skirmish-gun }: { $cause ->
        [flame] { $piece } looses a sheet of flame
       *[blast] the shot of { $piece } explodes
    }.
skirmish-stray =
    The shot goes astray, and strikes { $target }{ $count ->
        [one] {""}
       *[other] , drawn from { $count } models
    }.
skirmish-reroll = { $piece } re-rolls a { $face } ({ skirmish-source }), needing { skirmish-need }: { skirmish-now }.
skirmish-overheat =
    { skirmish-gun }: it overheats in the hands of { $piece }{ $count ->
        [one] {""}
       *[other] , { $count } times
    }.
skirmish-marked =
    { skirmish-gun }: { $marker ->
        [jammed] a double, and it jams on { $piece }!
        [empty] { $piece } must reload.
       *[spent] { $piece } has fired its one shot.
    }
skirmish-unmarked =
    { $marker ->
        [jammed] { skirmish-gun }: { $piece } clears the jam.
       *[empty] { skirmish-gun }: { $piece } reloads.
    }
skirmish-unjamming = { skirmish-gun }: { $piece } works at the jam, with { $left } AP still to pay.

skirmish-assault =
    { $piece } { $cause ->
        [riposte] strikes back at
        [parting] strikes a parting blow at
       *[attack] attacks
    } { skirmish-victim }. { $weapon_name }{ $need ->
        [0] {""}
       *[other] , needing { skirmish-need }
    }: { skirmish-hits }.
skirmish-parry = { $piece } parries a { $face }, and { $other } rolls it again, needing { skirmish-need }: { skirmish-now }.
skirmish-rends =
    { $count ->
        [one] A 6 rends
       *[other] { $count } sixes rend
    } the armour of { $target }.
skirmish-wound =
    To wound { skirmish-victim }, needing { skirmish-need }{ $rolls ->
        [2] , with failures re-rolled
       *[other] {""}
    }: { $count ->
        [0] no wound
        [one] 1 wound
       *[other] { $count } wounds
    }.
skirmish-too-tough = That is too weak to harm { skirmish-victim }.
skirmish-save =
    { $save ->
        [none] { $piece } has no save
       *[other] { $piece }, { skirmish-save-kind } of { skirmish-need }
    }: { $result ->
        [saved] saved
        [tended] failed
       *[failed]
            { $left ->
                [0] the last wound is lost
               *[other] a wound is lost, leaving { $left }
            }
    }.
skirmish-tended = The narthecium of { $piece } cancels the wound to { $target }.
skirmish-field-lost = The shadow field of { $piece } fails for good.
skirmish-bionics =
    The bionics of { $piece } need a 6: { $result ->
        [saved] he gets up with one wound
       *[failed] they fail
    }.
skirmish-killed = { $piece } is slain.
skirmish-wrecked = The partition is broken down.

skirmish-relic =
    { $cause ->
        [take] { $piece } takes a relic.
        [pass] { $piece } passes a relic to { $other }.
        [score] { $piece } brings a relic home!
       *[drop] { $piece } drops a relic.
    }
skirmish-console = { $piece } works a console, which makes { $count } for the team.

skirmish-outcome-met =
    { skirmish-side } { $objective ->
        [relic] has brought two relics home
        [sabotage] has worked all three consoles
       *[breakthrough] has got three models through
    }, and wins.
skirmish-outcome-last = Only { skirmish-team } is left on the board. { skirmish-side } wins.
skirmish-outcome-none-left = Neither team has a model left. The game is drawn.
skirmish-outcome-ahead =
    Round { $round } was the last. { skirmish-side } wins, { $cause ->
        [slain] level on progress but with more points of enemies slain
       *[progress] having made more progress
    }.
skirmish-outcome-level = Round { $round } was the last, and the teams are level. The game is drawn.
