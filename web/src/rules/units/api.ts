import { call } from "../../net/api";
import type { Seat } from "../../view";

export interface Card<Profile = unknown> {
  unit: string;
  seat: Seat;
  group: string;
  profile: Profile;
  /** `number` is the shot's place in a run of sustained fire. */
  shots: { weapon: string; number: number; aimed: boolean }[];
  foes: string[];
}

/** One unit attacking the other: it wins, ties or loses an assault; each of its shots kills. */
export interface Odds {
  assault: [string, string, string];
  shots: string[];
}

let units: Record<string, Card[] | undefined> | undefined;

/** By rule set. */
export async function fetchUnits() {
  units ??= await (await call("units")).json();
  return units;
}

/** The unit's odds against its foe, then the foe's against it. */
export const fetchOdds = async (rules: string, unit: string, foe: string): Promise<[Odds, Odds]> =>
  (await call(`units/${rules}/${unit}/${foe}`)).json();
