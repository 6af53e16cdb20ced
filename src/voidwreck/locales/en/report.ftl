# The balance report.

report-title = Balance report
report-rates = Who wins
report-games =
    { $count ->
        [one] one game
       *[other] { $count } games
    }
report-draw = Draws
report-unfinished = Unfinished
report-percent = { $value }%
report-decimal-point = {"."}
report-interval = { $count } ({ $low } to { $high })
report-lengths = How long games last
report-median = median, in rounds: { $count }
report-median--crusade = median, in strategic turns or a big battle’s rounds: { $count }
report-bar = Rounds: { $rounds }. Games: { $count }.
report-endings = How games are won and lost
report-deaths = Where they die
report-deaths-caption = { $total } deaths a game; { $most } on the brightest square
report-traffic = Where they walk
report-traffic-caption = { $total } steps a game; { $most } onto the brightest square
report-samples = Sample games
report-sample = Game { $number }. { $ending }
report-board = The board
report-piece = { $piece }
report-back = Back
report-forward = Forward
report-play = Play
report-pause = Pause
report-position = Position in the game
report-method = Simulation of { $mission } between computer players, by Voidwreck { $version }, with the seed { $seed } and the options { $options }. Ranges are 95% Wilson intervals. People may find another balance.
