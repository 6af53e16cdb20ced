import type { Controller } from "../protocol";
import type { Seat } from "../view";

export interface Mode {
  id: string;
  icon: string;
  seats: Record<Seat, Controller>;
}

/** The first is the default. */
export const MODES: [Mode, ...Mode[]] = [
  { id: "marines", icon: "shield", seats: { marines: "human", aliens: "tactician" } },
  { id: "solo", icon: "dice", seats: { marines: "human", aliens: "solo" } },
  { id: "aliens", icon: "assault", seats: { marines: "tactician", aliens: "human" } },
  { id: "shared", icon: "people", seats: { marines: "human", aliens: "human" } },
];

/** The mode of a saved game, whichever computer player it has. */
export function modeOf({ marines, aliens }: Record<Seat, Controller>): string {
  if (aliens === "solo") return "solo";
  if (aliens !== "human") return "marines";
  return marines === "human" ? "shared" : "aliens";
}
