/** The forms' changes that touch more than one key. */

import type { Group, Model, SkirmishOptions, Team } from "../../skirmish/view";
import type { Answer, Field } from "../api";
import {
  type HulkDocument,
  type Line,
  type Objective,
  type SkirmishDocument,
  type Team as TeamTable,
  withValue,
} from "../document";

/** What it carried goes with it, and later squads keep their own loads. */
export function withoutSquad(document: HulkDocument, index: number): HulkDocument {
  const pieces = document.piece
    ?.filter(({ squad }) => squad !== index + 1)
    .map((it) => (it.squad && it.squad > index ? { ...it, squad: it.squad - 1 } : it));
  const fewer = withValue(document, ["squad", index], undefined);
  return withValue(fewer, ["piece"], pieces?.length ? pieces : undefined);
}

const USUAL: Record<string, number> = { "kill.count": 20, "escape.count": 3, rounds: 12 };

/** It keeps the zones of the one that it replaces, which were painted for it. */
export function objectiveOf(kind: string, fields: Field[], old?: Objective): Objective {
  const zones = old?.zones ?? old?.exits ?? [];
  const pairs = fields.flatMap(({ key, control, required, least, words }): [string, unknown][] => {
    if (control === "zones") return required || zones.length ? [[key, zones]] : [];
    return required ? [[key, words?.[0] ?? USUAL[`${kind}.${key}`] ?? USUAL[key] ?? least]] : [];
  });
  return { kind, ...Object.fromEntries(pairs) };
}

/** The 1989 rules have no monsters, and take the blips alone. */
export function withAnswer(document: HulkDocument, row: Answer, monsters: boolean): HulkDocument {
  const shared = row.may_be_raveners ? row.broodlords : 0;
  const blips = { start: row.starting_blips, per_turn: row.blips_per_turn };
  const aliens = monsters ? { broodlords: row.broodlords, raveners: shared, monsters: shared } : {};
  let changed = document;
  for (const [table, values] of Object.entries({ blips, aliens })) {
    for (const [key, value] of Object.entries(values)) {
      changed = withValue(changed, [table, key], value || undefined);
    }
  }
  return changed;
}

const modelsOf = (lines: Line[]): Model[] =>
  lines.flatMap(({ unit, items = [], crafted, count = 1 }) =>
    Array.from({ length: count }, () => ({ unit, items, crafted })),
  );

function linesOf(models: Model[]): Line[] {
  const lines: Line[] = [];
  for (const { unit, items, crafted } of models) {
    const line = { unit, ...(items.length > 0 && { items }), ...(crafted && { crafted }) };
    const { count = 1, ...last } = lines.at(-1) ?? {};
    if (JSON.stringify(last) === JSON.stringify(line))
      lines.splice(-1, 1, { ...line, count: count + 1 });
    else lines.push(line);
  }
  return lines;
}

/** A skirmish's defaults, as the options that the builders work on. */
export function optionsOf(document: SkirmishDocument): SkirmishOptions {
  const { budget, faction, objective, events, joker } = document;
  const team = (it?: TeamTable) => it?.team ?? (it?.models && modelsOf(it.models));
  const roster = document.roster?.map(({ value, models }) => ({ value, models: modelsOf(models) }));
  const lists = { red: team(document.red), blue: team(document.blue), roster };
  return { budget, faction, objective, events, joker, ...lists } as SkirmishOptions;
}

export function withOptions(document: SkirmishDocument, change: SkirmishOptions): SkirmishDocument {
  function written(key: string, value: unknown) {
    if (!value) return undefined;
    if (key === "roster")
      return (value as Group[]).map((it) => ({ ...it, models: linesOf(it.models) }));
    if (key !== "red" && key !== "blue") return value;
    const team = value as Team;
    return typeof team === "string" ? { team } : { models: linesOf(team) };
  }
  return Object.entries(change).reduce(
    (changed, [key, value]) => withValue(changed, [key], written(key, value)),
    document,
  );
}
