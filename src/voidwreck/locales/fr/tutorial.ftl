# The lessons and their coach. `coach-STEP` words a step of web/src/tutorial/scripts.

## The menu

learn-title = Apprendre à jouer
learn-start = Apprendre à jouer
learn-pitch = Première partie ? Six courtes leçons, dix minutes, rien à lire avant.
learn-continue = Continuer à apprendre
learn-next = À suivre, leçon { $number } : { $title }
learn-all = Toutes les leçons ({ $passed } sur { $total })
learn-number = Leçon { $number } sur { $total }
learn-finished = Terminée

## The lessons, and what each has taught

lesson-moving = Déplacement et orientation
lesson-moving-learnt = Quatre PA par tour, pour avancer comme pour pivoter. Songez toujours à l’orientation d’un Marine.
lesson-doors = Portes et tirs
lesson-doors-learnt = Une porte fermée bloque la vue et le passage. Sans bouger, chaque tir vaut mieux que le précédent.
lesson-blips = Les blips
lesson-blips-learnt = Un blip cache jusqu’à trois Genestealers. Affrontez-les du plus loin possible.
lesson-overwatch = État d’alerte et PC
lesson-overwatch-learnt = Couvrez chaque coursive en état d’alerte, et gardez un PC pour l’enrayement.
lesson-flamer = Le lance-flammes
lesson-flamer-learnt = Le lance-flammes nettoie une section et la ferme pour un tour. Ses six tirs décident souvent de la mission.
lesson-aliens = Jouer les Genestealers
lesson-aliens-learnt = Massez-vous hors de vue, puis frappez tous ensemble. Vous savez jouer : une escouade entière vous attend.
lesson-modern = Première partie moderne
lesson-modern-learnt = Chaque vétéran a ses atouts. Pointez-le pour voir ses armes ; un bouton grisé dit pourquoi il l’est.
lesson-exploring = Explorer le vaisseau ruche
lesson-exploring-learnt = Plus loin attendent les embuscades et les organes du vaisseau, qui se disputent sur le plateau.
lesson-battle = Première bataille de croisade
lesson-battle-learnt = Une action par figurine, et des réactions entre deux. Un assaut complet enchaîne exploration et batailles.
lesson-skirmish = Première escarmouche
lesson-skirmish-learnt = Jouez votre équipe, puis lancez l’ennemi sur votre rival. Une vraie partie dure jusqu’à deux reliques rapportées.

## The coach's panel

coach-title = Instructeur
coach-restart = Recommencer
coach-go-on = Suite
coach-won = Leçon apprise
coach-lost = Pas cette fois
coach-lost-hint = Les dés battent parfois les meilleurs : réessayez, ou passez à la suite.
coach-retry = Réessayer
coach-next-lesson = Leçon suivante
coach-mission = Jouer une vraie mission
coach-to-press = Appuyez sur « { $label } ».
coach-to-confirm = Le jeu demande confirmation. Appuyez sur « { $label } ».
coach-to-turn = Appuyez sur la flèche encadrée.
coach-to-select = Sélectionnez { $piece }.
coach-to-pick =
    { $pointer ->
        [touch] Touchez la case encadrée.
        [keyboard] Menez le curseur à la case encadrée avec les flèches, puis appuyez sur Entrée.
       *[mouse] Cliquez sur la case encadrée.
    }
coach-to-again = Ce n’est qu’un aperçu. Touchez « { $label } ».
coach-where = Depuis { $piece } : { $legs }.
coach-leg =
    { $count } { $way ->
        [left] à gauche
        [right] à droite
        [up] en haut
       *[down] en bas
    }

## In any lesson

coach-watch = À l’adversaire de jouer. Regardez, ou appuyez n’importe où pour abréger.
coach-next = Cette pièce en a fait assez. Chacune joue à son tour, dans l’ordre que vous voulez.
coach-end = Plus rien à faire ce tour-ci. Les points restants ne se gardent pas.
coach-answer = Le jeu vous pose une question. Toute réponse convient ; dans le doute, prenez celle qui est encadrée.
coach-deploy = Une mission commence par le placement des Marines. Le jeu peut s’en charger.
coach-fire = Tirez encore. Chaque échec sur la même cible facilite le tir suivant, tant que le Marine ne bouge pas.
coach-free-shot = Un Marine peut tirer gratuitement en se déplaçant. Profitez-en.
coach-unjam = Un double en état d’alerte enraye le fulgurant ! Un PC le répare, même pendant le tour adverse.
coach-react-fire = Quand un Marine voit agir un alien, il peut répondre par une action, payée en PC. Feu !
coach-react-pass = Vous pourriez interrompre avec un PC. Inutile pour l’instant : gardez-le pour un enrayement.
coach-place = Le blip est révélé ! Les Genestealers qu’il cachait se placent autour de sa case.
coach-face-them = Un Marine ne tire que devant lui. Tournez-le vers le danger.

## Moving and facing

coach-arrive = Vous menez un Marine en armure lourde, à bord d’une épave à la dérive. D’abord, placez-le sur le pont.
coach-face = Il marche et tire droit devant lui. La sortie est au bout de la coursive : orientez-le à l’est.
coach-walk = Il a 4 points d’action (PA) par tour. Chaque disque bleu indique le coût du trajet. Allez jusqu’au coude.
coach-turn = Il ne peut pas faire de pas de côté, et un quart de tour coûte 1 PA. Tournez-le vers la sortie.
coach-first-end = Ses PA sont dépensés. Finissez le tour : il en aura 4 autres. Les losanges orange attendront la leçon 4.
coach-to-exit = Gagnez la sortie verte. En cas de faux pas, « Annuler » revient en arrière.
coach-leave = Il est à la sortie. Faites-le sortir : c’est l’objectif rappelé en haut de l’écran.

## Doors and shooting

coach-open = Une porte située juste devant un Marine s’ouvre pour 1 PA.
coach-shoot-door = Une porte éloignée peut s’abattre. Pour 1 PA, le fulgurant lance deux dés, et un seul 6 détruit la cible.
coach-sustain = Raté. Tirez encore sans bouger : le score à atteindre baisse de 1 à chaque fois. C’est le tir soutenu.

## Blips

coach-blip = Ce contact vert est un blip : un, deux ou trois Genestealers. Vous ne le saurez que lorsqu’un Marine le verra.
coach-wait = Les Genestealers sont mortels au contact, mais ne tirent pas. Restez loin de la porte et laissez-les venir.
coach-converted = Les voilà. Un Genestealer a 6 PA, et lance trois dés au corps à corps contre un seul pour le Marine.
coach-first-shot = Des crochets rouges marquent ses cibles, et les chances exactes s’affichent avant le tir. Feu !
coach-flush = Quelque chose se cache derrière cette porte. Abattez-la pour le voir.
coach-stand-ready = Rien dans sa ligne de mire. En état d’alerte, il tirera sur tout ce qui viendra.

## Overwatch and command points

coach-overwatch = L’état d’alerte coûte 2 PA. Au tour adverse, il tirera gratuitement à chaque action d’un alien devant lui.
coach-to-post = Ce Marine doit couvrir l’autre coursive. Menez-le jusqu’à la porte.
coach-clear-view = Ouvrez la porte. Plus il voit loin, plus il aura de tirs.
coach-command = Il manque de PA. Mais à chaque tour vous tirez en secret 1 à 6 points de commandement (PC), communs à tous.
coach-top-up = L’orange désigne toujours les PC. Il en suffit d’un pour compléter le prix de l’état d’alerte.
coach-renew = L’état d’alerte ne dure qu’un tour. Reprenez-le à chaque tour, en dernière action.

## The flamer

coach-flamer = Ce Marine a un lance-flammes, et pas de fulgurant. Six tirs pour toute la mission, à 2 PA chacun.
coach-lure = Deux blips approchent. Ne pouvant entrer dans sa vue, ils vont se masser derrière l’angle. Attendez.
coach-burn = Les flammes emplissent toute une section, recoins compris, et tuent sur 2 ou plus. Visez la salle.
coach-barrier = Le feu dure jusqu’à la fin du tour. Nul ne le traverse ni ne voit au travers : c’est aussi un mur.
coach-to-nest = Inutile d’entrer dans le nid : il suffit de voir une case de sa section. Allez à l’entrée de la salle.
coach-burn-nest = Il voit une case de la section du nid. Brûlez-la.

## Playing the Genestealers

coach-brood = Vous voici du côté de l’essaim. L’objectif affiché est toujours celui des Marines : tuez celui-ci avant.
coach-send = Chaque tour vous apporte un blip, dont vous seul voyez la valeur. Choisissez son entrée.
coach-reinforce = Un autre blip arrive. Vos pertes ne coûtent rien : il en viendra toujours.
coach-creep = Un blip a 6 PA et pas d’orientation, mais ne peut entrer dans la vue d’un Marine. Approchez au plus près.
coach-convert = Pour attaquer, un blip doit devenir des Genestealers. Convertissez-le avant qu’il bouge : ils auront tous leurs PA.
coach-face-prey = Les Genestealers ont une orientation, mais leurs quarts de tour sont gratuits. Tournez-vous vers la proie.
coach-rush = Ce Marine a baissé sa garde. Foncez sur lui, et finissez face à lui.
coach-claws = Frappez ! Vous lancez trois dés contre un, et le meilleur dé l’emporte.

## The modern rules

coach-redraw = Avec un sergent, vous pouvez remettre votre pion de commandement et en tirer un autre. Gardez un 4 ou mieux.
coach-veterans = Les éditions récentes ajoutent des spécialistes au jeu de 1989. Voici un artilleur, un bretteur et un psyker.
coach-cannon = Le canon d’assaut lance trois dés et tue sur 5 ou 6, mais n’a que dix tirs.
coach-storm = L’Archiviste dépense du psi plutôt que des PA. La Tempête psychique tue sur 2 ou plus, même à travers les murs.
coach-guard = La garde est l’état d’alerte du corps à corps : pour 2 PA, il pourra relancer ses dés s’il est attaqué.
coach-modern-overwatch = Terminez par l’état d’alerte, comme dans le jeu de 1989.
coach-parry = Le corps à corps attend vos choix, parade ou relance. Chacun affiche ses chances : prenez le meilleur.

## Exploring

coach-ship = Une croisade est un raid dans un vaisseau vivant. Ses trois lignes d’attaque sont des piles de cartes à retourner.
coach-recon = Chaque marqueur est un peloton. Seul celui d’une case de reconnaissance explore : prenez A, puis posez-le.
coach-recon-too = Placez le peloton B sur une autre ligne, pour retourner deux cartes par tour.
coach-deployed = Chaque tour permet d’abord de déplacer vos pelotons d’une case. Ils sont bien où ils sont.
coach-explore = Retournez la carte suivante : un passage vide, un piège, ou l’un des captifs que vous cherchez.
coach-duct = Un canal mène au cœur du vaisseau et à ses plus belles prises. Vos captifs n’y sont pas : laissez-le.
coach-meet = On affronte ensuite les cartes retournées, dans l’ordre de son choix.
coach-points = Un captif libéré rapporte des points de victoire. Atteignez le total indiqué ici, et le raid est gagné.
coach-tale = Chaque rencontre est racontée au fil des dés.

## A crusade battle

coach-file-in = Votre peloton attend dehors. Chaque figurine a une action par tour ; un seul bouton les fait toutes entrer.
coach-extra = À chaque tour, un dé accorde des actions supplémentaires, en orange. Chacune fait rejouer une figurine.
coach-warriors = Le blip est une meute de chasseurs. Chaque camp peut réagir à ce qu’il voit, même pendant le tour adverse.
coach-aim = On tire avec des D12 contre l’armure. Un tir de précision prend toute l’action ; les tirs réflexes se mêlent aux pas.
squad-hunting-pack = Meute en chasse
coach-brawl = Faute de pouvoir tirer, engagez le combat rapproché.
coach-crusade-overwatch = Ils sont tout près. En état d’alerte, il réagit sans jet de dé, et par un tir de précision.
coach-advance = Marchez à l’ennemi. Les cases bleues sont une avancée ; les cases orange, une charge, qui interdit de tirer.
coach-chore = Le jeu peut se charger de cette formalité.

## A skirmish

coach-race = Deux équipes rivales se disputent des reliques dans une épave pleine d’orks. Vous êtes Rouge : prenez la tête en deux tours.
coach-set-up = Les équipes choisissent leur côté, se déploient et cachent des blips dans les salles. Laissez faire le jeu.
coach-to-relic = Visez la relique la plus proche. Ici, les blips ne bougent pas : ils se révèlent dès qu’on les voit.
coach-orks-appear = Un blip a été vu : il faut placer ses orks autour de lui.
coach-ork = Une attaque doit toucher, puis blesser, et la victime tente sa sauvegarde. Les chances affichées comptent tout.
coach-relic = Prenez la relique, pour 2 PA.
coach-home = Rapportez-la dans votre zone d’entrée pour marquer.
coach-your-orks = À vous de jouer les orks qui traquent Bleu, comme Bleu joue ceux qui vous traquent. Barrez la route à son chef, mais sans le frapper : il riposterait, et les ennemis tués départagent les ex æquo.
coach-hunt = Serrez Bleu de près, et attaquez partout où son chef ne peut pas riposter.
