# The events of the crusade rules.

goal-victory-points = Score { $total } victory points: { $done } so far
goal-hold-the-field = Drive the enemy from the field
goal-cortex = Destroy or capture the energy cortex
goal-air-vents = Capture { $total } air vents intact: { $done } so far

# The assault

crusade-bids =
    { $result ->
        [swapped] The bids are { $low } and { $high } points: the players change sides, and the Marines have { $low }.
       *[kept] The bids are { $low } and { $high } points: the players keep their sides, and the Marines have { $low }.
    }
crusade-bought = Counter { $counter }: { $squad_name }.
crusade-dealt = The exploration cards are dealt.
crusade-strategic-turn = Strategic turn { $round }
crusade-shifted = Counter { $counter } moves to: { $box_name }.
crusade-assists = Counter { $counter } stays in the reserve to help the prisoners.
crusade-escape =
    { $result ->
        [pass] Counter { $counter } breaks out of its prison, needing { $need }.
       *[fail] Counter { $counter } stays imprisoned, needing { $need }.
    }
crusade-restored =
    { $count ->
        [one] Counter { $counter } gets one replacement.
       *[other] Counter { $counter } gets { $count } replacements.
    }
crusade-rested = { $piece } rests, and recovers.
crusade-reinforced = The hive rolls for reinforcements in secret.
crusade-reinforced-own =
    { $count ->
        [0] Your reinforcement roll is { $roll }: nothing comes.
       *[other] Your reinforcement roll is { $roll }, which brings: { $roster }.
    }
crusade-card =
    { $kind ->
        [passage] { $line_name }: { $card_name }. The way is clear.
       *[other] { $line_name }: { $card_name }.
    }
crusade-unblocked = { $line_name }: the Marines find a way round the blockage.
crusade-duct = { $line_name }: the Marines take the duct down to the core.
crusade-bypassed = { $line_name }: the Marines leave it behind for good: { $card_name }.
crusade-encounter = { $line_name }: counter { $counter } meets its card: { $card_name }.
crusade-vp =
    { $cause ->
        [objective] The objective is worth { $points } VP: { $total } in all.
        [freed] Freeing the stranger is worth { $points } VP: { $total } in all.
        [stranger] The stranger is lost: { $points } VP, for { $total } in all.
       *[casualties] For the Marines left behind: { $points } VP, for { $total } in all.
    }
crusade-objective =
    { $result ->
        [captured] Objective captured: { $card_name }.
       *[destroyed] Objective destroyed: { $card_name }.
    }
crusade-squad-lost = Counter { $counter } has nobody left.
crusade-outcome =
    { $cause ->
        [cortex] The Marines win: the energy cortex is silenced.
        [points] The Marines win: they have the victory points that they came for.
        [vents] The Marines win: they hold two air vents.
        [wiped-out] The Tyranids win: no Marine is left to fight.
        [out-of-reach] The Tyranids win: the Marines’ goal is out of reach.
        [no-cards] The Tyranids win: the Marines have nowhere left to go.
       *[field] { $seat ->
            [marines] The Marines win: the Tyranids have left the field.
           *[aliens] The Tyranids win: the Marines have left the field.
        }
    }

# Traps, artefacts and strangers

crusade-trap = Counter { $counter } springs a trap: { $trap_name }.
crusade-victim =
    { $trap ->
        [capture] { $piece } is dragged away alive.
        [duct] The floor opens under { $piece }.
       *[other] It catches { $piece }.
    }
crusade-afflicted = { $piece }: { $condition_name }.
crusade-sight =
    { $result ->
        [pass] { $piece } can see again.
       *[fail] { $piece } is still blind, needing 12.
    }
crusade-possession =
    { $result ->
        [pass] { $piece } resists the mind-slaver.
       *[fail] The mind-slaver takes hold of { $piece }.
    }
crusade-rescued = { $piece } is found alive, and joins counter { $counter }.
crusade-stranger = { $piece } is set free, and joins counter { $counter }.
crusade-nature =
    { $nature ->
        [shock] { $piece } is in shock.
        [psyker] { $piece } is a psyker, and reacts faster.
        [guide] { $piece } knows this part of the ship.
        [larva] Something stirs inside { $piece }.
        [traitor] { $piece } is a traitor!
       *[rage] { $piece } flies into a rage.
    }
crusade-recovered = { $piece } shakes off the shock.
crusade-frenzy = { $piece } goes berserk.
crusade-larva =
    { $result ->
        [bursts] The larva bursts from { $piece }: those nearby cannot react.
        [host] The larva takes control of { $piece }.
        [fireball] { $piece } goes up in a ball of fire.
        [weakened] The larva keeps { $piece } alive, though weakened.
       *[dies] The larva can no longer save { $piece }.
    }
crusade-artefact = { $piece } takes the artefact.
crusade-identified = { $piece } sets the artefact off: { $artefact_name }.
crusade-activated = { $piece } activates: { $artefact_name }.
crusade-device =
    { $result ->
        [pass] { $piece }’s artefact still works ({ $artefact_name }).
        [fatal] { $piece }’s artefact goes fatally wrong ({ $artefact_name }).
       *[fail] { $piece }’s artefact fails for good ({ $artefact_name }).
    }
crusade-wild-jump =
    { $result ->
        [moves] The teleporter hurls { $piece } away.
       *[stays] The teleporter hums in { $piece }’s hands.
    }
crusade-decoy =
    { $count ->
        [0] A decoy appears, and nobody sees it.
        [one] A decoy appears, and fools one enemy.
       *[other] A decoy appears, and fools { $count } enemies.
    }
crusade-missile = { $piece }’s launcher loads: { $weapon_name }.

# Setting up and ending battles

crusade-storm = { $line_name }: the Marines attack their objective: { $card_name }.
crusade-ambush =
    { $count ->
        [0] { $line_name }: nothing lies in wait.
        [one] { $line_name }: one blip springs the ambush.
       *[other] { $line_name }: { $count } blips spring the ambush.
    }
crusade-big-battle =
    { $count ->
        [one] The Tyranids field one blip.
       *[other] The Tyranids field { $count } blips.
    }
crusade-initiative =
    { $seat ->
        [marines] The Marines move first.
        [aliens] The Tyranids move first.
       *[tie] A tie for the first turn.
    }
crusade-revealed =
    { $kit ->
        [sections] Section { $tile } is revealed
       *[geomorphs] Geomorph { $tile } is revealed
    }{ $cells ->
        [0] {"."}
        [one] , with a teleport cell.
       *[other] , with { $cells } teleport cells.
    }
crusade-lurking =
    { $count ->
        [0] Nothing lurks there.
        [one] One blip lurks there.
       *[other] { $count } blips lurk there.
    }
crusade-dead-end = It is a dead end.
crusade-marker = Here is the objective: { $card_name }.
crusade-cell = A teleport cell is placed.
crusade-surprise =
    { $seat ->
        [marines] The Marines have the surprise, and place the enemy.
       *[aliens] The Tyranids have the surprise, and pick their ground.
    }
crusade-battle-turn =
    { $seat ->
        [marines] Round { $round }: the Marines’ turn
       *[aliens] Round { $round }: the Tyranids’ turn
    }
crusade-extra =
    { $seat ->
        [marines] The Marines get
       *[aliens] The Tyranids get
    } { $count ->
        [0] no extra action
        [one] one extra action
       *[other] { $count } extra actions
    }{ $bonus ->
        [0] {"."}
        [-2] {" "}(modifier −2).
        [-1] {" "}(modifier −1).
       *[other] {" "}(modifier +{ $bonus }).
    }
crusade-relief =
    { $result ->
        [pass] Help has come!
       *[fail] No help comes, needing 12.
    }
crusade-joined = Counter { $counter } joins the battle at the entry zone.
crusade-materialised =
    { $result ->
        [pass] Counter { $counter } materialises safely.
       *[fail] Counter { $counter }’s teleport goes wrong.
    }
crusade-sent = A blip teleports to a hidden cell.
crusade-battle-over =
    { $result ->
        [cleared] The battle is over: the Marines hold the ground.
        [withdrawal] The battle is over: the Marines have withdrawn.
       *[wipe-out] The battle is over: the Marines were wiped out.
    }

# Actions

crusade-declared =
    { $piece } { $action ->
        [charge] charges
        [ready] readies a weapon
        [reload] stops to reload
        [pounce] crouches to leap
        [depart] sinks into the cell
       *[advance] advances
    }{ $cause ->
        [extra] , as an extra action.
       *[normal] {"."}
    }
crusade-appeared =
    { $cause ->
        [teleport] { $piece } teleports in.
        [launched] { $piece } is let loose.
        [placed] { $piece } takes position.
       *[convert] { $piece } appears.
    }
crusade-removed =
    { $cause ->
        [teleport] { $piece } teleports away.
        [exploded] { $piece } explodes.
        [recalled] { $piece } returns to its bearer.
       *[converted] { $piece } turns out to be: { $roster }.
    }
crusade-moved =
    { $cause ->
        [back] { $piece } cannot stop there, and goes back.
        [dive] { $piece } dives.
        [leap] { $piece } leaps forward.
        [duck] { $piece } ducks aside.
        [leave] { $piece } leaves cover.
        [nudge] { $piece } is shifted.
        [pounce] { $piece } takes its victim’s square.
        [teleport] { $piece } teleports.
       *[step] { $piece } moves.
    }
crusade-turned =
    { $piece } faces { $facing ->
        [north] north
        [east] east
        [south] south
       *[west] west
    }.
crusade-withdrew = { $piece } withdraws to the entry zone.
crusade-cover = { $piece } takes cover.
crusade-stood = { $piece } stands up.
crusade-door =
    { $state ->
        [open] { $piece } opens a door.
        [closed] { $piece } closes a door.
       *[destroyed] { $piece } destroys a door.
    }
crusade-marked =
    { $marker ->
        [prone] { $piece } goes prone.
        [dying] { $piece } is dead, but has not noticed yet.
        [enslaved] { $piece } now fights for the hive.
        [phased] { $piece } slips out of phase.
        [field] A reflector field surrounds { $piece }.
        [stunned] { $piece } clings on, and can do nothing more this turn.
       *[overwatch] { $piece } goes on overwatch.
    }
crusade-unmarked =
    { $marker ->
        [phased] { $piece } comes back into phase.
        [field] { $piece } switches the field off.
       *[overwatch] { $piece } leaves overwatch.
    }
crusade-holds = { $piece } goes on overwatch, grenade in hand ({ $weapon_name }).
crusade-reloaded = { $piece } reloads ({ $weapon_name }).
crusade-cortex =
    { $result ->
        [pass] { $piece } withstands the cortex.
       *[fail] The cortex overwhelms { $piece }.
    }
crusade-reaction =
    { $result ->
        [pass] { $piece } reacts, needing { $need } or less.
       *[fail] { $piece } is too slow, needing { $need } or less.
    }
crusade-alert = { $piece } is on overwatch, and reacts at once.

# Attacks

crusade-thing =
    { $thing ->
        [door] a door
        [cell] a teleport cell
        [marker] the objective
       *[model] { $target }
    }
crusade-shot =
    { $piece } fires at { crusade-thing } ({ $weapon_name }), needing { $need }: { $result ->
        [hit] a hit.
       *[miss] a miss.
    }
crusade-struck =
    The attack on { crusade-thing } needs { $need }: { $result ->
        [hit] a hit.
       *[miss] a miss.
    }
crusade-fired = { $piece } fires ({ $weapon_name }).
crusade-spitting = { $piece }’s deathspitter swells, about to fire.
crusade-portal =
    { $result ->
        [pass] It clears the portal, needing 5.
       *[fail] It strikes the portal, needing 5.
    }
crusade-ammo = { $piece } checks ammunition, needing { $need } on each die.
crusade-empty = { $piece } is out of ammunition ({ $weapon_name }).
crusade-thrown = { $piece } throws a grenade ({ $weapon_name }).
crusade-bounced = The grenade bounces.
crusade-scattered =
    { $result ->
        [moves] The grenade rolls one square.
       *[stays] The grenade stays where it fell.
    }
crusade-planted = { $piece } places a melta bomb.
crusade-blasted =
    { $weapon ->
        [deathspitter] The venom lands.
        [nerve-toxin] The toxin spreads.
        [warp-tunnel] The tunnel yawns open.
        [plasma-pistol] The plasma streaks away.
        [heavy-plasma-gun] The plasma streaks away.
        [heavy-flamer] The flames roar.
       *[other] It explodes.
    }
crusade-splashed =
    { $count ->
        [0] Both splashes are lost on the walls.
        [one] One splash lands; the other is lost on a wall.
       *[other] Two splashes land.
    }
crusade-smoke = Smoke billows out.
crusade-smoke-clears = The smoke clears.
crusade-blows = { $piece } attacks { crusade-thing }: { $score } against { $against }.
crusade-parried = { $piece } parries: { $target }’s { $was } becomes { $face }.
crusade-psi = { $piece } spends { $points } psi, and has { $left } left.
crusade-assault =
    { $result ->
        [win] { $piece } wins, { $score } to { $against }.
        [lose] { $piece } loses, { $score } to { $against }.
       *[tie] { $piece } does no harm: { $score } to { $against }.
    }
crusade-rolled = The dice fall, and { $piece } may change one with a fate point.
crusade-fate = { $piece } spends a fate point: the { $was } becomes { $face }, with { $left } left.
crusade-killed =
    { $cause ->
        [no-room] There is no room for { $piece }, which is lost.
        [swallowed] The cell swallows { $piece }.
        [detonated] { $piece } detonates his thunder hammer.
        [purged] { $piece } is taken out of the assault.
        [teleport] { $piece } never arrives.
        [spent] { $piece } falls dead, spent.
       *[slain] { $piece } is killed.
    }
crusade-wrecked =
    { $thing ->
        [cell] A teleport cell is destroyed.
       *[other] The objective is wrecked.
    }

# Refusals outside play

crusade-refuse-terms =
    { $cause ->
        [first-game] The first game has fixed forces and no variants.
        [needs-floor-plans] A hulk assault’s variants need floor plans.
        [needs-bids] Tyranid points and a reinforcement column are agreed only for bidding.
       *[big-battle] A big battle has its own map and equal budgets, so it takes no bids and no other floor plans.
    }
crusade-refuse-purchase =
    { $cause ->
        [chaos-only] Only a Chaos assault may buy that squad.
        [no-heroes] This big battle bans heroes.
        [one-hero] Only one hero of each kind may be bought.
        [no-counter] All 24 counters are in use.
        [variant] The variants in play do not allow that.
        [no-blip] No such blip is left.
       *[too-dear] There are not enough points left.
    }
crusade-refuse-weapon =
    { $count ->
        [0] The { $unit } has no ranged weapon.
       *[other] The { $unit } has no gun “{ $weapon }”; it has { $weapons }.
    }
