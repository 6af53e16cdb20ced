import { get } from "../../net/api";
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
  units ??= await get<typeof units>("units");
  return units;
}

/** The unit's odds against its foe, then the foe's against it. */
export const fetchOdds = (rules: string, unit: string, foe: string) =>
  get<[Odds, Odds]>(`units/${rules}/${unit}/${foe}`);
