## Refus

replay-eyes = Tant que la partie dure, vous ne pouvez revoir que ce que vous avez le droit de savoir.
replay-no-chapter = Ce tour n’existe pas dans la partie. Rouvrez la rediffusion.
replay-not-over = La partie n’est pas terminée.
replay-not-begun = La partie n’a pas commencé.
replay-import-again = Le serveur n’a plus ce fichier. Importez-le de nouveau.
replay-undrawable = Ce passage du fichier ne peut pas être affiché : il est endommagé.

## La rediffusion

replay-title = Rediffusion
replay-watch = Revoir la partie
replay-watch-game = Revoir la partie { $title }
replay-so-far = Revoir le début
replay-loading = Chargement de la rediffusion…
replay-cannot-open = Impossible d’ouvrir la rediffusion
replay-back = Retour à la partie
replay-play = Lecture
replay-pause = Pause
replay-step-back = Reculer d’un pas
replay-step-on = Avancer d’un pas
replay-turn-back = Tour précédent
replay-turn-on = Tour suivant
replay-position = Position dans la partie
replay-position-value = { $turn }, pas { $step } sur { $steps }
replay-turn = Aller à un tour
replay-set-up = Mise en place
replay-interlude = Suite
replay-speed = Vitesse
replay-speed-value = ×{ $speed }
replay-eyes-label = Point de vue
replay-eyes-all = Tout voir
replay-eyes-public = Spectateur
replay-side = { $seat ->
        [marines] Marines
        [aliens] Genestealers
        [red] Rouges
        [blue] Bleus
       *[enemy] Ennemis
    }
replay-side--crusade = { $seat ->
        [marines] Marines
       *[aliens] Tyranids
    }

## Reprendre et importer

replay-branch = Jouer d’ici
replay-branch-hint = Une nouvelle partie commence à cet instant, avec de nouveaux dés. Ce qui était caché reste tel quel, et cette partie-ci est conservée.
replay-branch-end = La partie est terminée. Revenez en arrière pour la reprendre.
replay-player = { $player ->
        [human] Un joueur sur cet écran
        [guest] Un ami, par lien
        [solo] Les tables du jeu en solo
        [novice] Ordinateur : novice
        [tactician] Ordinateur : tacticien
        [planner] Ordinateur : stratège
       *[other] { $player }
    }
replay-import = Importer une partie
replay-import-refused = Impossible d’importer ce fichier
replay-resume = Reprendre { $title }
replay-resume-hint = Cette partie n’est pas terminée. Choisissez qui joue chaque camp.
replay-resume-guest = Le fichier contient les dés à venir : une partie avec un ami en reçoit donc de nouveaux.
replay-export = Exporter
replay-export-save = Enregistrer le fichier
replay-export-partial = La partie n’est pas terminée : le fichier ne contient que ce qui vous a été montré, sans la graine. On peut le regarder, mais pas reprendre la partie.
replay-export-spoiling = Le fichier contient toute la partie, pour que vous puissiez la reprendre ailleurs. Quiconque le lit peut connaître les secrets de l’autre camp et tous les dés à venir.

## La fin d’une partie

replay-summary = Bilan
replay-summing = Calcul du bilan…
replay-rounds = { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
replay-kills = { $count ->
        [one] { $count } ennemi abattu
       *[other] { $count } ennemis abattus
    }
replay-losses = { $count ->
        [0] aucune perte
        [one] 1 perte
       *[other] { $count } pertes
    }
replay-luck = { $level ->
        [cursed] Dés maudits
        [unlucky] Pas de chance
        [lucky] De la chance
        [blessed] Dés bénis
        [none] Aucun jet
       *[even] Dés dans la moyenne
    }
replay-luck-detail = { $actual ->
        [one] { $actual } réussite
       *[other] { $actual } réussites
    } au combat, pour une espérance de { $expected }
replay-luck-partial = Les règles ont changé depuis cette partie : certains de ses jets ne sont pas comptés.
replay-column-roll = Jet
replay-column-count = Essais
replay-column-expected = Attendu
replay-column-actual = Obtenu
replay-column-luck = Chance
replay-kind = { $kind ->
        [shot] Tirs au but
        [blast] Flammes et explosions
        [assault] Corps à corps
        [reroll] Relances utiles
        [wound] Blessures
        [save] Sauvegardes
        [door] Portes et objets
        [reaction] Tests de réaction
        [jam] Enrayements
        [command] Points de commandement
        [blip] Genestealers des blips
       *[extra] Actions supplémentaires
    }
replay-upsets = Contre toute attente
replay-upset = { $chance } de chances
replay-dice = Les dés
replay-hash = Empreinte, affichée dès le début
replay-seed = Graine
replay-check = Pour vérifier chaque jet, exportez la partie puis lancez
replay-branched = Cette partie est issue d’une autre, dont la graine a fourni les premiers jets.
