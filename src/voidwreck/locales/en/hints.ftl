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

## Asking for a hint

hint-ask = Hint
hint-title = The planner suggests
hint-thinking = The planner is thinking…
hint-follow = Do it
hint-online = There are no hints in a game between two people online.
hint-failed = The planner could not think of a hint. The server’s log has the cause.
hint-order-buy = Buy: { $squad_name }, loadout { $second }
hint-order-breed = Breed: { $unit_name }
hint-order-enlist = Enlist: { $squad_name }
hint-order-shift = Move { $subject } to: { $box_name }
hint-order-explore = Explore: { $line_name }
hint-order-duct = Take the duct: { $line_name }
hint-order-meet = Meet the card: { $line_name }
hint-order-storm = Attack the objective: { $line_name }
hint-order-bypass = Bypass: { $line_name }
hint-order-commit = Commit blip { $subject }
hint-order-lay = Lay the piece at column { $subject }, row { $second }, turned { $degrees } degrees
hint-order-gate = Put the entry on the { $side } side of { $subject }
hint-order-post = Post blip { $subject } on { $second }
hint-order-cell = Put a teleport cell on { $subject }
hint-order-unveil = Reveal { $subject }
hint-order-join = Bring { $subject } into the battle
hint-order-summon = Teleport blip { $subject } in
hint-order-send = Send blip { $subject } to the cell on { $second }
hint-order-parry = Parry die { $subject }
hint-order-psi = Spend { $subject } psi
hint-order-fate = Spend a fate point: { $piece }’s die { $second } becomes a { $third }

## The computer’s levels

level-label = Computer
level-name =
    { $level ->
        [novice] Novice
        [tactician] Tactician
       *[planner] Planner
    }
level-hint =
    { $level ->
        [novice] Easy: it forgets pieces and misses chances.
        [tactician] Normal: it plays by the exact odds.
       *[planner] Hard: it simulates its moves before it chooses.
    }

## A mission’s lean

lean-even = Even
lean-favours = Favours { $seat ->
        [marines] the Marines
        [aliens] the Genestealers
        [red] red
       *[blue] blue
    }
lean-favours--crusade = Favours { $seat ->
        [marines] the Marines
       *[aliens] the Tyranids
    }
lean-detail = Wins in simulations between tacticians: { $first } { $wins }, { $second } { $losses }.
