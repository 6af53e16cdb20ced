# Le rapport d’équilibre.

report-title = Rapport d’équilibre
report-rates = Qui gagne
report-games =
    { $count ->
        [one] une partie
       *[other] { $count } parties
    }
report-draw = Nuls
report-unfinished = Inachevées
report-percent = { $value } %
report-decimal-point = ,
report-interval = { $count } ({ $low } à { $high })
report-lengths = Durée des parties
report-median = médiane, en tours : { $count }
report-median--crusade = médiane, en tours stratégiques ou de grande bataille : { $count }
report-bar = Tours : { $rounds }. Parties : { $count }.
report-endings = Comment les parties se gagnent et se perdent
report-deaths = Où ils meurent
report-deaths-caption = { $total } morts par partie, dont { $most } sur la case la plus vive
report-traffic = Où ils passent
report-traffic-caption = { $total } pas par partie, dont { $most } sur la case la plus vive
report-samples = Parties à revoir
report-sample = Partie { $number }. { $ending }
report-board = Le plateau
report-piece = { $piece }
report-back = Reculer
report-forward = Avancer
report-play = Lecture
report-pause = Pause
report-position = Position dans la partie
report-method = Simulation de { $mission } entre joueurs automatiques, par Voidwreck { $version }, avec la graine { $seed } et les options { $options }. Les fourchettes sont des intervalles de Wilson à 95 %. Des joueurs humains peuvent trouver un autre équilibre.
