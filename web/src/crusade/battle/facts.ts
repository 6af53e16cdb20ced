/** What is said of a crusade piece in the roster, the dock and the tips. */

import { rollName, said, type Words } from "../../locale/words";
import type { Scene } from "../../play/scene";
import type { Piece } from "../../view";
import type { Catalogue } from "../view";

function profileOf({ unit }: Piece, { catalogue }: Scene) {
  const { units } = catalogue as unknown as Catalogue;
  return Object.hasOwn(units, unit) ? units[unit] : undefined;
}

export function pieceFacts(words: Words, piece: Piece, scene: Scene): string[] {
  const { id, seat, ap, acted, markers, empty = [], grenade, models, cover, entry } = piece;
  const { crusade, turn } = scene.view;
  const doing = crusade?.battle?.doing?.piece === id ? crusade.battle.doing : null;
  const trooper = crusade?.counters.flatMap(({ members }) => members).find((it) => it.id === id);
  const conditions = trooper?.conditions ?? [];
  const shown = markers.filter((it) => it !== "empty" && !conditions.includes(it));
  return said([
    doing && words.say("crusade-ui-doing", { action: doing.kind }),
    (doing || ap > 0) && words.say("ui-ap", { count: ap }),
    !doing && seat === turn && acted && words.say("crusade-ui-acted", { count: acted }),
    ...empty.map((weapon) => words.say("crusade-ui-empty", { weapon })),
    models && words.say("crusade-ui-hides", { roster: models }),
    cover && words.say("crusade-ui-in-cover"),
    ...shown.map((marker) => words.say(`marker-${marker}`)),
    grenade && words.say("crusade-ui-holds", { weapon: grenade }),
    !empty.length && profileOf(piece, scene)?.guns.length && words.say("crusade-ui-loaded"),
    trooper?.fate && words.say("crusade-ui-fate", { count: trooper.fate }),
    trooper?.psi && words.say("ui-psi", { count: trooper.psi }),
    ...conditions.map((condition) => words.say(`condition-${condition}`)),
    ...(trooper?.artefacts ?? []).map((nature) => words.say(`artefact-${nature ?? "unknown"}`)),
    entry && words.name(entry),
  ]);
}

export function unitFacts(words: Words, piece: Piece, scene: Scene): string[] {
  const profile = profileOf(piece, scene);
  if (!profile) return [];
  const { guns, blades, exposed, covered, reaction, dice, modifier, parry } = profile;
  const roll = rollName(dice, modifier, 12);
  return said([
    ...[...new Set([...guns, ...blades])].map((weapon) => words.say(`weapon-${weapon}`)),
    words.say("crusade-ui-profile", { exposed, covered, reaction, roll }),
    parry && words.say("crusade-ui-parries"),
  ]);
}
