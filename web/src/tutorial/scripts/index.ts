import type { Script } from "../script";
import { ALIENS, BLIPS, DOORS, FLAMER, MOVING, OVERWATCH } from "./classic";
import { BATTLE, EXPLORING } from "./crusade";
import { MODERN } from "./modern";
import { SKIRMISH } from "./skirmish";

/** By the name of the lesson. */
export const SCRIPTS: Record<string, Script> = {
  moving: MOVING,
  doors: DOORS,
  blips: BLIPS,
  overwatch: OVERWATCH,
  flamer: FLAMER,
  aliens: ALIENS,
  modern: MODERN,
  exploring: EXPLORING,
  battle: BATTLE,
  skirmish: SKIRMISH,
};
