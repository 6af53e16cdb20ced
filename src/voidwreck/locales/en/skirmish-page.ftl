## Whose turn it is

skirmish-round = { $round ->
        [0] Set-up
       *[other] Round { $round } of { $most }
    }
skirmish-turn-team = { $seat ->
        [red] Red team to play
       *[blue] Blue team to play
    }
skirmish-turn-answer = { $seat ->
        [red] Red team to answer
       *[blue] Blue team to answer
    }
skirmish-turn-hunt = { skirmish-side } runs the enemies
skirmish-turn-hunting = hunting
skirmish-turn-enemies = { skirmish-side } decides for the enemies
skirmish-score = { skirmish-side }: { $done } of { $total }, with { $slain } points of enemies slain
skirmish-slain = { $count } pts slain
skirmish-event-ap = Event
ui-thinking--skirmish = { skirmish-side } is deciding…
ui-watching--skirmish = { $seat ->
        [red] Red is playing. Any click or key skips ahead.
        [blue] Blue is playing. Any click or key skips ahead.
       *[other] Setting up. Any click or key skips ahead.
    }
ui-outcome--skirmish = { $winner ->
        [red] The red team wins
        [blue] The blue team wins
        [draw] A draw
       *[unfinished] Unfinished
    }
ui-orders--skirmish = Standing orders: { skirmish-side }
ui-resign-seat--skirmish = { skirmish-side } resigns
ui-resign-warning--skirmish = The game ends at once, and { $seat ->
        [red] Blue
       *[blue] Red
    } wins.

## Advice

skirmish-advice-act = { $piece }: pick a numbered square to move there or a target to attack, or select another model.
skirmish-advice-relic = { $piece } carries a relic: bring it back to your entry zone.
skirmish-advice-hunt-red = You run { $piece }, who hunts the red team: pick a numbered square or a red target.
skirmish-advice-hunt-blue = You run { $piece }, who hunts the blue team: pick a numbered square or a blue target.
skirmish-advice-engaged = { $piece } is engaged: attack an opponent, disengage to a marked square, or select another model.
skirmish-advice-spent = { $piece } has no action points left. Select the next model.
skirmish-advice-end = No action points are left. End the phase when you are ready.
ui-auto--skirmish = { $prompt ->
        [zone] Pick for me
        [deploy] Deploy for me
        [blip] Hide all my blips
        [group] Choose and place for me
       *[other] Place these for me
    }

## Models

skirmish-hunts = hunts { skirmish-side }
skirmish-run-by = run by { skirmish-side }
skirmish-wounds = { $count }/{ $most } wounds
skirmish-bears-relic = carries a relic
skirmish-has-parried = has parried
skirmish-jam-left = Jammed: { $count } AP to clear
skirmish-spent = Spent
skirmish-used = Used

## The dice of an attack

skirmish-dice = The dice
skirmish-roll-shot = { $cause ->
        [overwatch] { $piece }, on overwatch
       *[other] { skirmish-gun }
    }: to hit { skirmish-need }
skirmish-roll-shot-result = { skirmish-hits }
skirmish-roll-assault = { $cause ->
        [riposte] { $piece } ripostes
        [parting] { $piece }, parting blow
       *[attack] { $weapon_name } on { $target }
    }: to hit { skirmish-need }
skirmish-roll-assault-result = { skirmish-hits }
skirmish-roll-reroll = Re-roll of the { $face } ({ skirmish-source })
skirmish-roll-reroll-result = { skirmish-now }
skirmish-roll-parry = { $piece } parries the { $face }
skirmish-roll-parry-result = { $result ->
        [hit] still hits
       *[miss] parried
    }
skirmish-roll-wound = To wound { skirmish-need }
skirmish-roll-wound-result = { $count ->
        [0] no wound
        [one] 1 wound
       *[other] { $count } wounds
    }
skirmish-roll-save = { $piece }: { skirmish-save-kind } { skirmish-need }
skirmish-roll-save-result = { $result ->
        [saved] saved
       *[failed] failed
    }
## The goal, since each team's progress has a gauge of its own

goal-skirmish-relic--skirmish = Bring { $total } relics back to your entry zone
goal-skirmish-sabotage--skirmish = Work all { $total } consoles
goal-skirmish-breakthrough--skirmish = Get { $total } models out by your rival’s entry zone
## The blips

skirmish-blips = Face-down blips
skirmish-blips-value = Value
skirmish-blips-left = Left
skirmish-blips-groups = May be
skirmish-blips-group = { $roster }
