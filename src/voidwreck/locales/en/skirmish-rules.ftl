# What the skirmish rules ask, note and refuse.

skirmish-ask-zone = You lost the roll-off, so you pick your entry zone.
skirmish-ask-deploy = Place each of your models in your entry zone.
skirmish-ask-blip = Hide a blip in a room, where it may end up facing either team. Blips left: { $count }.
skirmish-ask-face = { ask-face }
skirmish-ask-act = Pick one of your team, then a square to move to or a target.
skirmish-ask-hunt = You run the enemies that hunt your rival. Pick one, then a square or a target.
skirmish-ask-expose = Several blips are revealed. Whose models are placed first?
skirmish-ask-group = { $piece } is worth { $value }. What lies in wait for your rival?
skirmish-ask-place = Place { $piece } as close to its blip as possible.
skirmish-ask-reroll = { $piece } may re-roll a miss.
skirmish-ask-parry = { $piece } may parry, making { $other } re-roll one hit.
skirmish-ask-split =
    Who takes die { $number } of { $count }{ $source ->
        [servo-arm] , the servo-arm’s
       *[weapon] {""}
    }?
skirmish-ask-riposte =
    { $cause ->
        [parting] { $target } is disengaging.
       *[riposte] { $target } has attacked.
    } Who strikes next, and with what?
skirmish-ask-overwatch = { $target } is in sight. Who fires next, and with what?
skirmish-ask-area =
    What else does the { $shape ->
        [flame] flame
       *[blast] blast
    } of { $piece } cover?
skirmish-ask-door = You may open or close any one door.
skirmish-ask-swap =
    { $number ->
        [1] You may swap two models that no foe can see. Pick the first.
       *[other] Who changes places with { $piece }?
    }

skirmish-label-end =
    { $phase ->
        [enemy] End enemy phase
       *[imperial] End phase
    }
skirmish-label-zone = Zone { $zone }
skirmish-label-blip = { $piece }, worth { $value }
skirmish-label-group = { $roster }, { $points } points
skirmish-label-gun = { skirmish-gun }
skirmish-label-rapid = { skirmish-gun }: rapid fire
skirmish-label-assault = Attack: { $weapon_name }
skirmish-label-split = Split the dice: { $weapon_name }
skirmish-label-allot =
    { $target }: { $count ->
        [one] 1 die
       *[other] { $count } dice
    }
skirmish-label-by = { $piece }: { skirmish-gun }
skirmish-label-unjam =
    { $left ->
        [0] Unjam: { skirmish-gun }
       *[other] Work { $count } AP at the jam: { skirmish-gun }
    }
skirmish-label-reload = Reload: { skirmish-gun }
skirmish-label-reroll = Re-roll the { $face }, needing { skirmish-need } ({ skirmish-source })
skirmish-label-keep = Keep the dice
skirmish-label-parry =
    Parry the { $face }{ $source ->
        [servo-arm] {" "}of the servo-arm
       *[weapon] {""}
    }
skirmish-label-no-parry = Keep the parry
skirmish-label-cover = Cover { skirmish-victim }
skirmish-label-enough = Nothing more

skirmish-note-needs =
    { $need ->
        [0] Hits automatically
       *[other]
            { $count ->
                [one] 1 die
               *[other] { $count } dice
            }, hitting on { skirmish-need }
    }; { $wound ->
        [7] cannot wound
        [6] wounds on 6
       *[other] wounds on { $wound }+
    }; { $save ->
        [none] no save
       *[other] { skirmish-save-kind } { $saving }+
    }.
skirmish-note-aimed-at = That die is aimed at { $target }.
skirmish-note-caught = Also hits { $target }, with a { $percent }% chance to kill.
skirmish-note-stray = A miss strikes one model in sight at random. There are { $count }, with { $own } on the shooter’s side, counting the shooter.
skirmish-note-once = This barrel fires once per game.
skirmish-note-reload = It must then be reloaded, for 1 AP.
skirmish-note-carries = { $count } × { skirmish-unit }: { $weapon_name }
skirmish-note-engages = Engages { $other }, and must stop.
skirmish-note-reveals =
    Reveals { $count ->
        [one] a blip
       *[other] { $count } blips
    }.
skirmish-note-scores = This counts towards the objective.
skirmish-note-extra-ap = Takes { $count } of the event’s extra AP.
skirmish-note-split = Share { $count } dice among the opponents. Each that is given one may riposte.
skirmish-note-parting =
    Draws { $count ->
        [0] no parting attack
        [one] a parting attack
       *[other] { $count } parting attacks
    }.
skirmish-note-overwatch = One free shot at the first hostile model to act in sight. This ends the activation.
skirmish-note-reckless = The shot is compulsory, even if friends are in the way of the flame or blast.
skirmish-note-slow = A slow weapon: { $target } ripostes even if slain.
skirmish-note-parry = { $target } can parry one hit, which the odds allow for.

skirmish-refuse-deploy = { $piece } must start on an empty square of the team’s entry zone.
skirmish-refuse-blip = A blip goes on an empty square of a room with fewer than { $most }, and each objective’s room gets one first.
skirmish-refuse-place = { $piece } must go on an empty square as close to its blip as possible.
skirmish-refuse-blip-acts = A blip neither acts nor can be harmed. It is revealed when an Imperial model sees it.
skirmish-refuse-nothing = { $piece } can do nothing more in this phase.
skirmish-refuse-phase = { $piece } does not act in this phase.
skirmish-refuse-other-player = { $piece } is run by { skirmish-side }.
skirmish-refuse-acted = { $piece } has already been activated in this round.
skirmish-refuse-fresh = { $piece } was revealed in this phase, and cannot act in it.
skirmish-refuse-points = That costs { $price } AP, more than { $piece } has left.
skirmish-refuse-too-far = { $piece } cannot get there with the AP that are left.
skirmish-refuse-engaged = { $piece } is engaged, and may only attack an opponent, disengage or open a door.
skirmish-refuse-not-engaged = { $piece } is not engaged.
skirmish-refuse-stunned = { $piece } is stunned, and cannot attack in this phase.
skirmish-refuse-weapon = { $piece } has no such weapon; choose from { $names }.
skirmish-refuse-no-gun = { $piece } has no gun ready to fire.
skirmish-refuse-no-target = { $piece } has no target in sight and in range.
skirmish-refuse-errand = That is no part of the objective for { $piece }.
skirmish-refuse-hemmed-in = { $piece } has no empty square to step to.
skirmish-refuse-corner = { $piece } cannot cut a corner: both squares beside it must be open.
skirmish-refuse-cross = { $piece } may go past only a chain of unengaged rivals, to an empty square beyond them.
skirmish-refuse-turn = { $piece } may turn to a new facing once between two actions.
skirmish-refuse-door-reach = { $piece } must be next to a door that is free to move.
skirmish-refuse-door-blocked = A door cannot close on a model or a relic.
skirmish-refuse-no-jam = { $piece } has no jam that needs so much work.
skirmish-refuse-loaded = { $piece } has no such weapon to reload.
skirmish-refuse-no-opponent = { $piece } must be adjacent to an opponent, a closed door or a partition.
skirmish-refuse-split = { $piece } needs several dice and several opponents to split an attack.
skirmish-refuse-front = { $piece } must give at least one die to the opponent in front: split the attack.
skirmish-refuse-way-out = To disengage, { $piece } needs an empty adjacent square that no present opponent is adjacent to.
skirmish-refuse-take-relic = { $piece } must be on or next to a loose relic, and carry none.
skirmish-refuse-pass-relic = { $piece } needs a relic, and an adjacent unengaged team-mate without one.
skirmish-refuse-console = { $piece } must be on or next to a console that the team has not worked.
skirmish-refuse-leave = { $piece } may leave only from the rival’s entry zone.
skirmish-refuse-spent = { skirmish-gun }: { $piece } has fired its one shot.
skirmish-refuse-empty = { skirmish-gun }: { $piece } must reload it first.
skirmish-refuse-jammed = { skirmish-gun }: { $piece } must unjam it first.
skirmish-refuse-not-a-target = There is no hostile model, closed door or partition there.
skirmish-refuse-not-quarry = { $piece } may attack only its quarry, { skirmish-team }.
skirmish-refuse-imperial = Imperial models never attack each other.
skirmish-refuse-flame = A flame weapon is fired with “flame”, and any other with “shoot”.
skirmish-refuse-rapid = { skirmish-gun }: only pistols and rapid-fire weapons add a second die.
skirmish-refuse-target-engaged = { $target } is engaged, and cannot be shot at.
skirmish-refuse-sniper = A sniper rifle cannot harm a door or a partition.
skirmish-refuse-flame-reach = No flame of six squares that { $piece } may cover reaches that far.

skirmish-list-budget = The budget is { $budget } points. It must be from { $least } to { $most }.
skirmish-list-unknown-unit = There is no unit “{ $name }”.
skirmish-list-unknown-team = There is no ready-made team “{ $name }”; choose from { $names }.
skirmish-list-not-sold = { skirmish-unit } cannot buy this: { $weapon_name }.
skirmish-list-crafted = { skirmish-unit } must carry the weapon that is to be master-crafted.
skirmish-list-one-option = { skirmish-unit } may take only one weapon option.
skirmish-list-exchanged = { skirmish-unit } cannot exchange this twice: { $weapon_name }.
skirmish-list-unarmed = { skirmish-unit } must buy a heavy weapon.
skirmish-list-twice = { skirmish-unit } may buy this only once: { $weapon_name }.
skirmish-list-weapons = { skirmish-unit } may carry two weapons at most; a pair of claws counts as two.
skirmish-list-two-handed = { skirmish-unit } may carry only one two-handed weapon.
skirmish-list-armour = { skirmish-unit } may wear only one suit of armour.
skirmish-list-armoury = { skirmish-unit } may spend { $most } points in the armoury, not { $points }.
skirmish-list-not-imperial = { skirmish-unit } is not Imperial, and cannot join { skirmish-team }.
skirmish-list-too-many =
    { skirmish-side }: a team has at most { $role ->
        [hq] one HQ
        [sub-hq] { $most } sub-HQs
       *[elite] { $most } elites
    }.
skirmish-list-over-budget = { skirmish-side }: a team of { $points } points is over the budget of { $most }.
skirmish-list-no-hq = { skirmish-side }: the team needs an HQ to lead it.
skirmish-list-no-troop = { skirmish-side }: the team needs at least one Marine or Scout.
skirmish-list-size = { skirmish-side }: a team has { $least } to { $most } models, not { $count }.
skirmish-list-value = A group is for a blip worth 1 to 6, not { $value }.
skirmish-list-faction = { skirmish-unit } is not of the chosen faction, { skirmish-faction }.
skirmish-list-role =
    A blip worth { $value } holds { $role ->
        [hq] an HQ
        [sub-hq] a sub-HQ
        [elite] elites
       *[troop] troops
    }, so it cannot hold this: { skirmish-unit }.
skirmish-list-group-size =
    A blip worth { $value } holds { $most ->
        [one] exactly one model
       *[other] 1 to { $most } models
    }.
skirmish-list-allowance = A blip worth { $value } allows { $most } points, not { $points }.
skirmish-list-no-group = The roster needs a group for blips worth { $value }.
skirmish-list-random-roster = A roster is written for one faction, so the faction cannot be drawn at random.
