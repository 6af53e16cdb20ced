## Why the planner would do something

hint-routine = This is the soundest choice by the exact odds and the distances.
hint-end = Nothing more is worth doing in this phase.
hint-pass = It is better to let this chance go.
hint-gain =
    { $topic ->
        [objective] It works towards the objective.
        [ground] It gains ground.
        [kills] It has a good chance of hurting the enemy.
        [losses] It keeps your side whole.
        [danger] It lessens the danger to your side.
        [threat] It puts the enemy under threat.
        [supplies] It leaves you better prepared.
       *[hindrance] It holds the enemy up.
    }
hint-weighed = The best of { $courses } courses. After { $samples } simulations, it puts your chances at { $chance }%, against { $other }% for the next best.
hint-close = It tried { $courses } courses, and after { $samples } simulations none was clearly better than this one, which puts your chances at { $chance }% (another gave { $other }%).
hint-edge =
    Above all, { $topic ->
        [objective] it does more for the objective.
        [ground] it leaves you further on.
        [kills] the enemy loses more.
        [losses] you lose less.
        [danger] it leaves your side safer.
        [threat] it presses the enemy harder.
        [supplies] it spares your resources.
       *[hindrance] it slows the enemy more.
    }
