## Everywhere

ui-close = Close
ui-cancel = Cancel
ui-confirm = { $action }?
ui-loading = Loading…
ui-language = Language
ui-rules = Rules
ui-read-rule = Read the rule
ui-book-classic = Classic
ui-book-modern = Modern
ui-book-solo = Solo
ui-book-crusade = Crusade
ui-book-skirmish = Skirmish
ui-rules-in-english = This part of the reference is in English.
ui-unreachable = The server does not answer. Check that Voidwreck is still running, then reload.
ui-round = { $round ->
        [0] Set-up
       *[other] Round { $round }
    }
ui-outcome = { $winner ->
        [marines] The Marines win
        [aliens] The Genestealers win
        [draw] A draw
       *[unfinished] Unfinished
    }

## The first screen

ui-tagline = Narrow corridors, a handful of veterans, and something on the scanner.
ui-credits = Voidwreck is free and unofficial: it is not made or endorsed by Games Workshop. Space Hulk was designed by Richard Halliwell and published by Games Workshop in 1989, with a third edition in 2009 and a fourth in 2014. The extension to those editions is by the fan site sh.chroniques.free.fr, and the solo tables and Space Hulk 40k are fans’ work too. Advanced Space Crusade was published by Games Workshop in 1990. The maps, art and texts here are our own.
ui-mission-number = Mission { $number }
ui-first-mission = Mission 1 · Start here
ui-saved = Continue
ui-show-all = Show all { $count }
ui-show-fewer = Show fewer
ui-delete = Delete
ui-delete-game = Delete the saved game of { $title }
ui-delete-warning = This game of { $title } will be gone for good.

## Starting a game

ui-map = Map of the mission
ui-goals = { $count ->
        [one] The Marines’ goal
       *[other] The Marines need one of these
    }
ui-goal-burn = { $total ->
        [1] Set the marked room on fire
       *[other] Set the { $total } marked rooms on fire
    }
ui-goal-kill = Kill { $total } Genestealers
ui-goal-blockade = Block every entry
ui-goal-escape = Get { $total } Marines out
ui-goal-hold = Hold out for { $total } rounds
ui-legend-door = Door
ui-legend-entry = Alien entry
ui-facts = Forces and special rules
ui-mode = Who plays
ui-mode-marines = Lead the Marines
ui-mode-marines-hint = The computer plays the Genestealers.
ui-mode-solo = Solo tables
ui-mode-solo-hint = You lead the Marines; dice and tables move the swarm.
ui-mode-aliens = Lead the Genestealers
ui-mode-aliens-hint = The computer plays the Marines.
ui-mode-shared = Two players
ui-mode-shared-hint = Take turns on this screen. Secrets stay hidden.
ui-timer = Sand timer for the Marines
ui-novice = Extra time for a novice
ui-start = Start

## The connection

ui-link-connecting = Boarding…
ui-link-open = Boarding…
ui-link-lost = Contact with the server is lost. Reconnecting… Your game is saved.
ui-link-missing = This game no longer exists.

## The top bar

ui-menu = Missions
ui-briefing = Briefing
ui-settings = Settings
ui-game-over = Game over
ui-plays = { $seat ->
        [marines] Marines to play
       *[aliens] Genestealers to play
    }
ui-decides = { $seat ->
        [marines] Marines to answer
       *[aliens] Genestealers to answer
    }
ui-command-known = CP: { $left } left of { $drawn }
ui-command-secret = CP: { $spent } spent
ui-time-left = Time left
ui-pause = Pause the timer
ui-resume = Start the timer

## The board

ui-board = The board. Arrow keys move the cursor, Enter acts, Shift and an arrow turn the selected figure.
ui-zoom-in = Zoom in
ui-zoom-out = Zoom out
ui-zoom-fit = Show the whole map
ui-zone-deploy = Deployment
ui-zone-target = Target
ui-zone-exit = Exit
ui-zone-protect = Defend
ui-zone-wreck = Target
ui-zone-beacon = Beacon zone
ui-zone-no-flames = No flames
ui-off-target = Pick one of the marked targets, or press the action’s button again to put it away.

## Pieces

ui-roster = Forces
ui-ap = { $count } AP
ui-cp = { $count } CP
ui-shots = { $count ->
        [0] no shots left
        [one] 1 shot
       *[other] { $count } shots
    }
ui-blip-value = worth { $count }
ui-sustained = sustained fire +{ $count }

## Questions and answers

ui-actions = Actions
ui-ask-act = { $piece }: pick a numbered square to move there{ $unit ->
        [blip] , or convert it into Genestealers.
       *[other] {" "}or a target to attack, or select another piece.
    }
ui-ask-door = { $piece }: pick the outlined door to open it, or select another piece.
ui-ask-stuck = { $piece } has nowhere to go. Use an action below, or select another piece.
ui-ask-spent = { $piece } has no action points left. Select the next piece{ $seat ->
        [marines] , or spend command points.
       *[aliens] .
    }
ui-ask-end = No action points are left. End the turn when you are ready.
ui-aim = { $action }: pick a marked target. Press the button again to cancel.
ui-thinking = { $seat ->
        [marines] The Marines are deciding…
       *[aliens] The Genestealers are deciding…
    }
ui-watching = { $seat ->
        [marines] The Marines are on the move. Any click or key skips ahead.
        [aliens] The Genestealers are on the move. Any click or key skips ahead.
       *[other] Setting up. Any click or key skips ahead.
    }
ui-turn-left = Turn left
ui-turn-about = Turn about
ui-turn-right = Turn right
ui-too-dear = Too few points are left for that.
ui-face = Face { $facing ->
        [north] north
        [east] east
        [south] south
       *[west] west
    }
ui-work-door = { $door ->
        [closed] Open door
       *[open] Close door
    }
ui-payment = Pay with
ui-payment-ap = AP first
ui-payment-cp = CP first
ui-payment-split = Half each
ui-skip = Skip
ui-undo = Undo
ui-next = Next
ui-stay = Leave it there
ui-pass-turn = Pass all turn
ui-auto = { $prompt ->
        [deploy] Deploy for me
        [reinforce] Place these for me
        [place] Place these for me
       *[other] { $phase ->
            [setup] Finish for me
           *[other] Choose for me
        }
    }

## The log

ui-log = Log
ui-log-earlier = Show earlier events
ui-log-walk = { $piece } { $turns ->
        [0] moves
       *[other] turns and moves
    } { $steps ->
        [one] one square
       *[other] { $steps } squares
    }.

## Two players on one screen

ui-peek = Hold to peek
ui-if-counter = Only if your secret counter allows it: peek to check.
ui-peek-seat = { $seat ->
        [marines] CP
       *[aliens] Blips
    }
ui-curtain = { $seat ->
        [marines] Marine player only
       *[aliens] Genestealer player only
    }
ui-curtain-hint = { $seat ->
        [marines] Genestealer player, look away: a secret choice comes next.
       *[aliens] Marine player, look away: the blips’ values are about to show.
    }
ui-unveil = Show my secrets

## Settings

ui-speed = Animation
ui-speed-normal = Normal
ui-speed-fast = Fast
ui-speed-off = Off
ui-orders = Standing orders: { $seat ->
        [marines] Marines
       *[aliens] Genestealers
    }
ui-resign-seat = { $seat ->
        [marines] Marines resign
       *[aliens] Genestealers resign
    }
ui-resign-warning = The game ends at once, and { $seat ->
        [marines] the Genestealers
       *[aliens] the Marines
    } win.

## The end

ui-victory = Victory
ui-defeat = Defeat
ui-again = Play again
ui-see-board = Look over the board

## The later editions at play

ui-cannot-open = This game cannot be opened.
ui-goals-all = All of these:
ui-goals-any = One of these:
ui-command-bonus = The round pips are added to the counter: +{ $count }
ui-command-reserve = Bonus CP in reserve: { $count }
ui-use-bonus = +1 CP
ui-swarm = Still to come
ui-species-left = { $name }: { $left } left of { $total }
ui-stack = Blips left in the stack: { $count }
ui-psi = { $count } psi
ui-aboard = aboard a torpedo
ui-master = follows { $other }
ui-assault-roll = close assault { $roll }
ui-ask-enter = { $piece } waits outside: pick a numbered square to bring him in.
ui-facings = An arrow around the square picks the final facing, for free.
ui-powers = Powers
ui-more = More
ui-assault = Close assault
ui-attacks = attacks
ui-defends = defends
label-dock = Berth { $count }

# ui-PROMPT-KIND names an answer to one question.
ui-redraw-pass = Keep it
ui-overwatch-pass = Hold fire
ui-instinct-pass = Hold fire
ui-parry-reroll = Parry
ui-parry-pass = Let it stand
ui-guard-pass = Keep the roll
ui-psi-pass = Spend none
ui-narthecium-pass = Let him die
ui-intercept-pass = Stop there
ui-lightning-pass = Strike now
ui-breach-place = Open a breach
