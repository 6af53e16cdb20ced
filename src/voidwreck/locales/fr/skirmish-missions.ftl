## A skirmish's briefing

fact-skirmish-teams = Deux équipes rivales, de { $points } points au plus chacune. Elles ne peuvent pas s’attaquer.
fact-skirmish-enemy = { $faction ->
        [chaos] Le Chaos tient l’épave.
        [dark-eldar] Les Eldars noirs tiennent l’épave.
        [orks] Les Orks tiennent l’épave.
        [genestealers] Les Genestealers tiennent l’épave.
       *[random] La faction ennemie est tirée au sort.
    }
fact-skirmish-hunt = Chaque joueur dirige les ennemis qui traquent l’équipe de l’autre.
fact-skirmish-blips = Les joueurs cachent tour à tour les blips dans les { $count } salles. Aucun n’en connaît la valeur.
fact-skirmish-joker = Un blip de valeur 0 est un joker : il compte pour { $value }.
fact-skirmish-partitions = Les cloisons peuvent être abattues pour ouvrir des raccourcis.
fact-skirmish-events = Chaque tour commence par un jet d’événement.
fact-skirmish-limit = La partie s’arrête après le tour { $round }, et l’équipe la plus avancée l’emporte.

## The plan

problem-skirmish-character = « { $character } » n’a pas de sens sur un plan d’escarmouche. Utilisez # ou une espace (mur), . (couloir), o (salle), * (objectif), + (porte), % (cloison), ou A et B (zones d’entrée).
problem-skirmish-rooms = Il faut au moins { $least } salles de { $size } cases ou plus, et ce plan en a { $count }. Dessinez le sol d’une salle avec la lettre o.
problem-skirmish-small-room = Cette salle ne compte pas : il lui faut { $least } cases, et elle en a { $count }.
problem-skirmish-open-room = Une salle est ouverte ici sur le couloir. Fermez-la par une porte (+) ou un mur, ou faites de cette case une case de la salle (o).
problem-skirmish-zone-in-room = La zone d’entrée { $zone } touche ici le sol d’une salle. Elle doit être hors des salles, derrière une porte ou un mur.
problem-skirmish-no-zone = Le plan n’a pas de zone d’entrée { $zone }. Marquez de cette lettre au moins { $least } cases hors des salles.
problem-skirmish-small-zone = Il faut { $least } cases à la zone d’entrée { $zone }, et elle en a { $count }.
problem-skirmish-objectives = Il faut exactement { $needed } cases d’objectif (*), et ce plan en a { $count }.
problem-skirmish-objective-outside = Cet objectif est hors des salles. Placez-le sur le sol d’une salle (o).
problem-skirmish-objectives-together = Cet objectif est dans la même salle que celui de la case { $square }. Il faut une salle à chacun.
problem-skirmish-room-cut-off = On ne peut pas se rendre dans cette salle. Reliez-la aux autres par une porte : une cloison ne suffit pas.
problem-skirmish-zone-cut-off = On ne peut pas gagner les salles depuis cette case de la zone d’entrée { $zone }. Reliez-la par un couloir ou une porte : une cloison ne suffit pas.
problem-skirmish-short-route = Un chemin entre les zones d’entrée passe ici et ne traverse { $count ->
        [0] aucune salle
       *[other] qu’une salle
    }. Tout chemin doit en traverser au moins { $least }.
problem-skirmish-short-cut = Abattre cette cloison ouvre entre les zones d’entrée un chemin qui ne traverse { $count ->
        [0] aucune salle
       *[other] qu’une salle
    }. Tout chemin doit en traverser au moins { $least }.
problem-skirmish-unfair = La course est inégale. Du plus proche au plus lointain, les objectifs sont à { $a } pas de la zone A et à { $b } de la zone B ; l’écart ne peut dépasser { $most } dans chaque paire. Celui-ci est à { $near } de la zone { $zone }, contre { $far }.

## Teams and rosters

problem-skirmish-team-keys = [{ $key }] attend soit « team », le nom d’une équipe toute prête, soit « models », mais pas les deux.
problem-skirmish-random-roster = Une liste [[roster]] est écrite pour une seule faction. Nommez-la ici, ou retirez la liste.
problem-skirmish-roster-gap = La liste ennemie doit avoir un groupe pour chaque valeur de 1 à 6. Il manque : { $values }.
problem-skirmish-not-crafted = « crafted » désigne l’arme qu’améliore « master-crafted ». Ajoutez cet achat à la figurine, ou retirez la clé.
