## Whose turn it is

skirmish-round = { $round ->
        [0] Mise en place
       *[other] Tour { $round } sur { $most }
    }
skirmish-turn-team = { $seat ->
        [red] L’équipe rouge joue
       *[blue] L’équipe bleue joue
    }
skirmish-turn-answer = { $seat ->
        [red] L’équipe rouge répond
       *[blue] L’équipe bleue répond
    }
skirmish-turn-hunt = { skirmish-side } joue les ennemis
skirmish-turn-hunting = contre
skirmish-turn-enemies = { skirmish-side } décide pour les ennemis
skirmish-score = { skirmish-side } : { $done } sur { $total }, et { $slain } points d’ennemis tués
skirmish-slain = { $count } pts tués
skirmish-event-ap = Événement
ui-thinking--skirmish = { skirmish-side } réfléchit…
ui-watching--skirmish = { $seat ->
        [red] Rouge joue. Un clic ou une touche abrège l’animation.
        [blue] Bleu joue. Un clic ou une touche abrège l’animation.
       *[other] Mise en place. Un clic ou une touche abrège l’animation.
    }
ui-outcome--skirmish = { $winner ->
        [red] L’équipe rouge l’emporte
        [blue] L’équipe bleue l’emporte
        [draw] Match nul
       *[unfinished] Inachevée
    }
ui-orders--skirmish = Consignes : { skirmish-side }
ui-resign-seat--skirmish = { skirmish-side } abandonne
ui-resign-warning--skirmish = La partie s’arrête aussitôt, et { $seat ->
        [red] Bleu
       *[blue] Rouge
    } l’emporte.

## Advice

skirmish-advice-act = { $piece } : choisissez une case numérotée ou une cible, ou sélectionnez une autre figurine.
skirmish-advice-relic = { $piece } porte une relique : rapportez-la dans votre zone d’entrée.
skirmish-advice-hunt-red = Vous dirigez { $piece }, qui traque l’équipe rouge : choisissez une case numérotée ou une cible rouge.
skirmish-advice-hunt-blue = Vous dirigez { $piece }, qui traque l’équipe bleue : choisissez une case numérotée ou une cible bleue.
skirmish-advice-engaged = { $piece } est engagé : attaquez un adversaire, désengagez-vous vers une case marquée ou changez de figurine.
skirmish-advice-spent = { $piece } n’a plus de points d’action. Passez à la figurine suivante.
skirmish-advice-end = Il ne reste aucun point d’action. Terminez la phase quand vous voulez.
ui-auto--skirmish = { $prompt ->
        [zone] Choisir pour moi
        [deploy] Déployer pour moi
        [blip] Cacher tous mes blips
        [group] Choisir et placer pour moi
       *[other] Les placer pour moi
    }

## Models

skirmish-hunts = traque { skirmish-side }
skirmish-run-by = dirigé par { skirmish-side }
skirmish-wounds = { $count }/{ $most } PV
skirmish-bears-relic = porte une relique
skirmish-has-parried = a déjà paré
skirmish-jam-left = Enrayé : encore { $count } PA
skirmish-spent = Épuisé
skirmish-used = Utilisé

## The dice of an attack

skirmish-dice = Les dés
skirmish-roll-shot = { $cause ->
        [overwatch] { $piece }, en état d’alerte
       *[other] { skirmish-gun }
    } : touche sur { skirmish-need }
skirmish-roll-shot-result = { skirmish-hits }
skirmish-roll-assault = { $cause ->
        [riposte] { $piece } riposte
        [parting] { $piece }, coup au passage
       *[attack] { $weapon_name } sur { $target }
    } : touche sur { skirmish-need }
skirmish-roll-assault-result = { skirmish-hits }
skirmish-roll-reroll = Relance du { $face } ({ skirmish-source })
skirmish-roll-reroll-result = { skirmish-now }
skirmish-roll-parry = { $piece } pare le { $face }
skirmish-roll-parry-result = { $result ->
        [hit] touche
       *[miss] paré
    }
skirmish-roll-wound = Pour blesser : { skirmish-need }
skirmish-roll-wound-result = { $count ->
        [0] aucune blessure
        [one] 1 blessure
       *[other] { $count } blessures
    }
skirmish-roll-save = { $piece } : { skirmish-save-kind } { skirmish-need }
skirmish-roll-save-result = { $result ->
        [saved] réussie
       *[failed] ratée
    }
## The goal, since each team's progress has a gauge of its own

goal-skirmish-relic--skirmish = Rapportez { $total } reliques dans votre zone
goal-skirmish-sabotage--skirmish = Sabotez les { $total } consoles
goal-skirmish-breakthrough--skirmish = Faites sortir { $total } figurines par la zone du rival
## The blips

skirmish-blips = Blips face cachée
skirmish-blips-value = Valeur
skirmish-blips-left = Reste
skirmish-blips-groups = Peut cacher
skirmish-blips-group = { $roster }
