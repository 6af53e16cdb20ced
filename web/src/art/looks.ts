/** Picks a model's drawing by its rule set. */

import { crusade } from "./models/crusade";
import { skirmish } from "./models/skirmish";
import "./models/liveries.css";
import type { Part } from "./part";
import { assemble, liveryOf } from "./units";

/** What may decide how a model looks. A piece of the view can be passed as it is. */
export interface Model {
  unit: string;
  squad?: number | null | undefined;
  /** Skirmish: the team. Crusade: "aliens" makes a mind slave of a Marine or a stranger. */
  seat?: string | null | undefined;
  /** Weapon ids, in place of the unit's usual ones. A custom unit is drawn from these. */
  weapons?: readonly string[] | undefined;
  /** Skirmish: the ids of its armour and wargear. */
  gear?: readonly string[] | undefined;
  /** Crusade: the attackers are Chaos Space Marines. */
  chaos?: boolean | undefined;
}

export interface Look {
  /** The classes that colour it. */
  livery: string;
  part: Part;
}

const hulk = ({ unit, squad = null }: Model): Look => ({
  livery: liveryOf(unit, squad),
  part: assemble(unit, squad),
});

const LOOKS: Record<string, (model: Model) => Look> = { crusade, skirmish };

export const lookOf = (rules: string, model: Model): Look => (LOOKS[rules] ?? hulk)(model);
