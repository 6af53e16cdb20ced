import { useWords } from "../locale";
import { useFetched } from "../net/useFetched";
import { type Luck, loadDebrief } from "./api";
import "./luck.css";

/** Each begins at this many standard deviations. */
const LEVELS = [
  [2, "blessed"],
  [1, "lucky"],
  [-1, "even"],
  [-2, "unlucky"],
] as const;
const WIDEST = 3;

export function levelOf({ count, score }: Luck): string {
  return count ? (LEVELS.find(([least]) => score >= least)?.[1] ?? "cursed") : "none";
}

export const useDebrief = (game: string) => useFetched(game, () => loadDebrief(game));

/** A bar from the middle, which is what the odds promised: to the right is lucky. */
export function LuckBar({ luck }: { luck: Luck }) {
  const words = useWords();
  const reach = Math.min(Math.abs(luck.score), WIDEST) / WIDEST;
  return (
    <span
      class="luck-bar"
      role="img"
      aria-label={words.say("replay-luck", { level: levelOf(luck) })}
      data-lucky={luck.score > 0}
      style={{ "--reach": reach }}
    />
  );
}

/** Each side's luck in a line, for the end of a game. */
export function LuckAtAGlance({ game, seats }: { game: string; seats: string[] }) {
  const words = useWords();
  const { value: debrief, failure } = useDebrief(game);
  if (failure) return null;
  // The lines are there from the start, so that no button moves when the figures come.
  return (
    <ul class="luck-glance">
      {seats.map((seat) => {
        const luck = debrief?.sides.find((side) => side.seat === seat)?.combat;
        return (
          <li key={seat} data-seat={seat} data-luck={luck && levelOf(luck)}>
            <b>{words.say("replay-side", { seat })}</b>
            {luck ? <LuckBar luck={luck} /> : <span class="luck-bar" />}
            <span>{luck && words.say("replay-luck", { level: levelOf(luck) })}</span>
          </li>
        );
      })}
    </ul>
  );
}
