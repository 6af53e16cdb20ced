# The lessons and their coach. `coach-STEP` words a step of web/src/tutorial/scripts.

## The menu

learn-title = Learn to play
learn-start = Learn to play
learn-pitch = New here? Six short lessons, ten minutes, nothing to read first.
learn-continue = Go on learning
learn-next = Next, lesson { $number }: { $title }
learn-all = All the lessons ({ $passed } of { $total } done)
learn-number = Lesson { $number } of { $total }
learn-finished = Done

## The lessons, and what each has taught

lesson-moving = Moving and facing
lesson-moving-learnt = Four AP a turn, for steps and turns alike. Always mind which way a Marine faces.
lesson-doors = Doors and shooting
lesson-doors-learnt = A closed door blocks both sight and movement. Standing still makes each shot better than the last.
lesson-blips = Blips
lesson-blips-learnt = A blip hides up to three Genestealers. Meet them from as far away as you can.
lesson-overwatch = Overwatch and command points
lesson-overwatch-learnt = Cover each corridor with overwatch, and keep a command point for the jam.
lesson-flamer = The flamer
lesson-flamer-learnt = The flamer clears a section and shuts it for a round. Most missions need some of its six shots.
lesson-aliens = Playing the Genestealers
lesson-aliens-learnt = Gather out of sight, then strike all at once. You now know the game: a whole squad awaits.
lesson-modern = A first modern game
lesson-modern-learnt = Each veteran has his own tricks. Point at one to see his arms, and at a grey button to learn why not.
lesson-exploring = Exploring the hive ship
lesson-exploring-learnt = Deeper in lie ambushes and the ship’s organs, and those are fought for on the board.
lesson-battle = A first crusade battle
lesson-battle-learnt = One action for each model, and reactions in between. A whole assault joins exploring and battles.
lesson-skirmish = A first skirmish
lesson-skirmish-learnt = Move your team, then set the enemy on your rival. A full game lasts until two relics are home.

## The coach's panel

coach-title = Coach
coach-restart = Start again
coach-go-on = Go on
coach-won = Lesson learnt
coach-lost = Not this time
coach-lost-hint = The dice can beat anyone: try again, or go on.
coach-retry = Try again
coach-next-lesson = Next lesson
coach-mission = Play a real mission
coach-to-press = Press “{ $label }”.
coach-to-confirm = The game is only making sure. Press “{ $label }”.
coach-to-turn = Press the ringed arrow.
coach-to-select = Select { $piece }.
coach-to-pick =
    { $pointer ->
        [touch] Tap the ringed square.
        [keyboard] Take the cursor to the ringed square with the arrows, then press Enter.
       *[mouse] Click the ringed square.
    }
coach-to-again = That was a preview. Tap “{ $label }” to do it.
coach-where = From { $piece }: { $legs }.
coach-leg =
    { $count } { $way ->
        [left] left
        [right] right
        [up] up
       *[down] down
    }

## In any lesson

coach-watch = Now the other side plays. Watch, or press anything to skip ahead.
coach-next = That one has done enough for now. Each piece has its own go, in any order.
coach-end = There is nothing more to do this turn. Points left over are not kept.
coach-answer = The game has a question for you. Any answer will do; the ringed one is a safe choice.
coach-deploy = A mission begins by placing the Marines. The game can do it for you.
coach-fire = Keep firing. Each miss at the same target makes the next shot easier, as long as he stands still.
coach-free-shot = A Marine may fire for free as he moves. Take the shot.
coach-unjam = A double on overwatch jams the bolter! A command point clears it, even in the enemy’s turn.
coach-react-fire = When a Marine sees an alien act, he may answer with one action, paid in command points. Fire!
coach-react-pass = You could interrupt with a command point. There is no need now: keep it for a jam.
coach-place = The blip is revealed! The Genestealers that it hid are placed around its square.
coach-face-them = A Marine fires only at what lies ahead of him. Turn him towards the danger.

## Moving and facing

coach-arrive = You lead one Marine in heavy armour, aboard a drifting wreck. First, bring him on deck.
coach-face = He walks and shoots the way he faces. The exit is down the corridor, so face east.
coach-walk = He has 4 action points (AP) a turn. Each blue disc shows the cost of walking there. Go to the corner.
coach-turn = He cannot step sideways, and a quarter turn costs 1 AP. Turn him towards the exit.
coach-first-end = His AP are spent. End the turn, and he will have 4 more. Amber diamonds can wait for lesson 4.
coach-to-exit = Head for the green exit. After a wrong step, Undo takes it back.
coach-leave = He is at the exit. Get him out, to meet the goal shown in the top bar.

## Doors and shooting

coach-open = A door just ahead of a Marine opens for 1 AP.
coach-shoot-door = A far door can be shot down. The storm bolter rolls two dice for 1 AP, and any 6 destroys its target.
coach-sustain = A miss. Fire again without moving: the score needed drops by one each time. That is sustained fire.

## Blips

coach-blip = That green contact is a blip: one, two or three Genestealers. You will not know until a Marine sees it.
coach-wait = Genestealers are deadly up close, and have no guns. Stay far from the door and let them come.
coach-converted = There they are. A Genestealer has 6 AP, and rolls three dice in close assault to a Marine’s one.
coach-first-shot = Red brackets mark what he can shoot, and the exact odds show before you commit. Fire!
coach-flush = Something is hiding behind that door. Shoot the door down to see it.
coach-stand-ready = Nothing is in his sights. On overwatch, he will fire at whatever comes.

## Overwatch and command points

coach-overwatch = Overwatch costs 2 AP. In the enemy’s turn he then fires for free, each time an alien acts ahead of him.
coach-to-post = This Marine must cover the other corridor. Walk him up to the door.
coach-clear-view = Open the door. The longer the corridor that he sees, the more shots he gets.
coach-command = He is short of AP. But each round you draw 1 to 6 secret command points (CP), which any Marine may spend.
coach-top-up = Amber always means command points. One will make up the price of overwatch.
coach-renew = Overwatch lasts for one round. Set it each turn, as his last action.

## The flamer

coach-flamer = This Marine has a flamer and no bolter. It holds six shots for the whole mission, at 2 AP each.
coach-lure = Two blips are coming. They cannot step into his sight, so they will gather round the corner. Wait.
coach-burn = Flames fill a whole section, round corners too, and kill on a 2 or more. Aim at the hall.
coach-barrier = The fire lasts until the round ends. Nothing can walk or see through it, so it also makes a wall.
coach-to-nest = He need not enter the nest, only see one square of its section. Go to the mouth of the hall.
coach-burn-nest = He can see into the nest’s section. Burn it.

## Playing the Genestealers

coach-brood = Now you are the brood. The goal up here is always the Marines’: yours is to kill this one first.
coach-send = Each turn brings you a blip, whose value only you can see. Send it to an entry.
coach-reinforce = Another blip arrives. Your losses cost you nothing: more always come.
coach-creep = A blip has 6 AP and no facing, but may not step into a Marine’s sight. Creep as near as you can.
coach-convert = To attack, a blip must become Genestealers. Convert it before it moves, and they get all their AP.
coach-face-prey = Genestealers have a facing, though their quarter turns are free. Face the prey.
coach-rush = This Marine has let his guard down. Rush him, and end facing him.
coach-claws = Strike! You roll three dice to his one, and the highest single die wins.

## The modern rules

coach-redraw = With a sergeant, you may put back your command counter and draw once more. Keep a 4 or better.
coach-veterans = The later editions keep the 1989 game and add specialists. Here are a gunner, a swordsman and a psyker.
coach-cannon = The assault cannon rolls three dice and kills on a 5 or 6, but holds only ten shots.
coach-storm = The Librarian spends psi instead of AP. Psychic Storm kills on a 2 or more, even through walls.
coach-guard = Guard is overwatch for close assault: for 2 AP, he may roll his dice again when he is attacked.
coach-modern-overwatch = Finish with overwatch, as in the 1989 game.
coach-parry = A close assault waits for your choices, such as a parry or a re-roll. Each shows its odds: take the best.

## Exploring

coach-ship = A crusade is a raid into a living ship. Its three lines of attack are piles of cards, turned one by one.
coach-recon = Each counter is a squad. Only one in a recon box explores: pick up squad A, then put it there.
coach-recon-too = Put squad B on another line, to turn two cards each turn.
coach-deployed = Each turn begins with a chance to move your squads by one box. They are well where they are.
coach-explore = Turn the next card: an empty passage, a trap, or one of the captives that you came for.
coach-duct = A duct leads to the ship’s core and its best prizes. Your captives are not there, so leave it.
coach-meet = Cards that you have turned are then met, in the order that you choose.
coach-points = A freed captive is worth victory points. Reach the total shown here, and the raid is won.
coach-tale = Each encounter is told as it happens, with its dice.

## A crusade battle

coach-file-in = Your squad waits outside. Each model has one action a turn; a single press walks them all in.
coach-extra = Each turn a die grants a few extra actions, shown in amber. One lets a model act a second time.
coach-warriors = The blip is a pack of hunters. Both sides may react to what they see, even in the other’s turn.
coach-aim = Shots use twelve-sided dice against armour. An aimed shot takes the whole action; snap shots mix with moves.
squad-hunting-pack = Hunting pack
coach-brawl = With no shot to take, fight hand to hand.
coach-crusade-overwatch = They are near. On overwatch he needs no roll to react, and his shot is an aimed one.
coach-advance = Advance towards the enemy. Blue squares are an advance; amber ones are a charge, which allows no shot.
coach-chore = This is a chore, which the game can do for you.

## A skirmish

coach-race = Two rival teams race for relics in a wreck full of orks. You are Red: be ahead after two rounds.
coach-set-up = The teams choose their ends, deploy, and hide blips in the rooms. Let the game do it.
coach-to-relic = Make for the nearest relic. Blips never move here: they are revealed when someone sees them.
coach-orks-appear = A blip has been seen, and its orks must be placed around it.
coach-ork = An attack rolls to hit, then to wound; then the victim rolls his save. The odds shown count all three.
coach-relic = Take the relic, for 2 AP.
coach-home = Carry it back to your entry zone, where it scores.
coach-your-orks = Now you run the orks that hunt Blue, as Blue runs those that hunt you. Bar his leader’s way, but do not strike him: he would strike back, and kills settle a level race.
coach-hunt = Close in on Blue, and attack wherever his leader cannot strike back.
