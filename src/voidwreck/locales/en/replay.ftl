## Refusals

replay-eyes = While the game goes on, you can watch only what you may know.
replay-no-chapter = The game has no such turn. Open the replay again.
replay-not-over = The game is not over yet.
replay-not-begun = The game has not begun.
replay-import-again = The server no longer has that file. Import it again.
replay-undrawable = This part of the file cannot be shown: it is damaged.

## The viewer

replay-title = Replay
replay-watch = Watch the replay
replay-watch-game = Watch the replay of { $title }
replay-so-far = Replay so far
replay-loading = Loading the replay…
replay-cannot-open = The replay cannot be opened
replay-back = Back to the game
replay-play = Play
replay-pause = Pause
replay-step-back = Step back
replay-step-on = Step forward
replay-turn-back = Previous turn
replay-turn-on = Next turn
replay-position = Position in the game
replay-position-value = { $turn }, step { $step } of { $steps }
replay-turn = Go to a turn
replay-set-up = Set-up
replay-interlude = Continued
replay-speed = Speed
replay-speed-value = { $speed }×
replay-eyes-label = Seen by
replay-eyes-all = Everything
replay-eyes-public = Spectator
replay-side = { $seat ->
        [marines] Marines
        [aliens] Genestealers
        [red] Red
        [blue] Blue
       *[enemy] Enemies
    }
replay-side--crusade = { $seat ->
        [marines] Marines
       *[aliens] Tyranids
    }

## Branching and importing

replay-branch = Play from here
replay-branch-hint = A new game starts from this point with fresh dice. Hidden things stay as they were, and this game is kept.
replay-branch-end = The game is over here. Go back to an earlier point to play from it.
replay-player = { $player ->
        [human] A person at this screen
        [guest] A friend, by link
        [solo] The solo tables
        [novice] Computer: novice
        [tactician] Computer: tactician
        [planner] Computer: planner
       *[other] { $player }
    }
replay-import = Import a game
replay-import-refused = This file cannot be imported
replay-resume = Resume { $title }
replay-resume-hint = This game is unfinished. Choose who plays each side.
replay-resume-guest = The file holds the dice to come, so a game with a friend gets fresh ones.
replay-export = Export
replay-export-save = Save the file
replay-export-partial = The game is not over, so the file holds only what you have been shown, and no seed. It can be watched, but not resumed.
replay-export-spoiling = The file holds the whole game, so that you can resume it elsewhere. Anyone who reads it can learn the other side’s secrets and every die to come.

## The end of a game

replay-summary = Summary
replay-summing = Summing up…
replay-rounds = { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
replay-kills = { $count ->
        [one] 1 kill
       *[other] { $count } kills
    }
replay-losses = { $count ->
        [0] no losses
        [one] 1 loss
       *[other] { $count } losses
    }
replay-luck = { $level ->
        [cursed] Very unlucky
        [unlucky] Unlucky
        [lucky] Lucky
        [blessed] Very lucky
        [none] Nothing to roll for
       *[even] Fair dice
    }
replay-luck-detail = { $actual ->
        [one] 1 success
       *[other] { $actual } successes
    } in combat; the odds promised { $expected }
replay-luck-partial = The rules have changed since this game was played, so some of its rolls are left out.
replay-column-roll = Roll
replay-column-count = Tries
replay-column-expected = Expected
replay-column-actual = Actual
replay-column-luck = Luck
replay-kind = { $kind ->
        [shot] Shots on target
        [blast] Flames and blasts
        [assault] Close combat
        [reroll] Re-rolls that helped
        [wound] Wounds
        [save] Saves
        [door] Doors and objects
        [reaction] Reaction tests
        [jam] Jams
        [command] Command points
        [blip] Genestealers in blips
       *[extra] Extra actions
    }
replay-upsets = Against the odds
replay-upset = { $chance } chance
replay-dice = The dice
replay-hash = Hash, shown from the start
replay-seed = Seed
replay-check = To check every roll, export the game and run
replay-branched = This game branched from another, whose seed gave the earlier rolls.
