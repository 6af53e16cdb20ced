import type { Controller } from "../protocol";

/** Who plays which seat. It is worded by `ui-mode-ID` and `ui-mode-ID-hint`. */
export interface Mode {
  id: string;
  icon: string;
  seats: Record<string, Controller>;
}

/** The first is the default. */
export type Modes = [Mode, ...Mode[]];

/** Either seat against the computer, both on one screen, or one for a guest. */
function versus(first: string, second: string): [Mode, Mode, Mode, Mode] {
  return [
    { id: first, icon: "shield", seats: { [first]: "human", [second]: "tactician" } },
    { id: second, icon: "assault", seats: { [first]: "tactician", [second]: "human" } },
    { id: "shared", icon: "people", seats: { [first]: "human", [second]: "human" } },
    { id: "online", icon: "link", seats: { [first]: "human", [second]: "guest" } },
  ];
}

export function swapped(mode: Mode): Mode {
  const players = Object.values(mode.seats).reverse();
  const seats = Object.keys(mode.seats).map((seat, index) => [seat, players[index]]);
  return { ...mode, seats: Object.fromEntries(seats) };
}

export const isPerson = (player?: Controller) => player === "human" || player === "guest";

const [marines, aliens, shared, online] = versus("marines", "aliens");
const solo: Mode = { id: "solo", icon: "dice", seats: { marines: "human", aliens: "solo" } };

export const HULK_MODES: Modes = [marines, solo, aliens, shared, online];
export const CRUSADE_MODES: Modes = [marines, aliens, shared, online];
export const SKIRMISH_MODES: Modes = versus("red", "blue");

/** The mode of a saved game, whichever computer player it has. */
export function modeOf(seats: Record<string, Controller>): string {
  if (Object.values(seats).includes("solo")) return "solo";
  const [first, second] = Object.keys(seats).filter(
    (it) => !it.includes("/") && seats[it] === "human",
  );
  return second ? "shared" : (first ?? "marines");
}
