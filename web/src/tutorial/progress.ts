/** Which lessons this browser has finished, and the game of each that is under way. */

import { recall, remember } from "../app/memory";
import { links } from "../app/route";
import { createGame, deleteGame, listGames } from "../net/api";
import { type Lesson, missionOf } from "./syllabus";

/** The latest lesson was opened from the keyboard, which its game has yet to find out. */
export const opened = { byKeyboard: false };

export const finished = () => recall<string[]>("lessons", []);

export function finish({ name }: Lesson): void {
  remember("lessons", [...new Set([...finished(), name])]);
}

/** The explanations already read in a game. Every other step is told from the game's own log. */
export function readIn({ name }: Lesson, game: string): string[] {
  const [owner, ...steps] = recall<string[]>(`lesson.${name}`, []);
  return owner === game ? steps : [];
}

export function markRead(lesson: Lesson, game: string, step: string): void {
  remember(`lesson.${lesson.name}`, [game, ...readIn(lesson, game), step]);
}

/** Goes on with the lesson's game, or starts one. Each lesson keeps only its latest. */
export async function attend(lesson: Lesson, afresh = false): Promise<void> {
  const mission = missionOf(lesson);
  const earlier = (await listGames()).filter((game) => game.mission === mission);
  const open = afresh ? undefined : earlier.find(({ outcome }) => !outcome);
  const { id } = open ?? (await createGame({ mission, seats: lesson.seats, options: {} }));
  location.assign(links.game(id));
  await Promise.allSettled(earlier.filter((it) => it !== open).map((it) => deleteGame(it.id)));
}
