import { useWords } from "../locale";
import type { MissionCard } from "../protocol";
import "./lean.css";

/** A side is favoured once its share of the wins is this far from a half. */
const MARGIN = 0.1;

/** How the wins divide between two equal computer players. */
export function Lean({ mission: { lean, seats } }: { mission: MissionCard }) {
  const words = useWords();
  if (!lean) return null;
  const { seat: first, wins, games } = lean;
  const second = seats.find((it) => it !== first) ?? "";
  const share = wins / games;
  const even = Math.abs(2 * wins - games) <= 2 * MARGIN * games;
  const detail = words.say("lean-detail", {
    first: words.say(`seat-${first}`),
    second: words.say(`seat-${second}`),
    wins,
    losses: games - wins,
  });
  const percent = Math.round(100 * share);
  return (
    <span class="lean" title={detail} data-lean={percent}>
      <span class="lean-bar" role="img" aria-label={detail}>
        <b data-seat={first}>{percent}</b>
        <i data-seat={first} style={{ flexGrow: share }} />
        <i data-seat={second} style={{ flexGrow: 1 - share }} />
        <b data-seat={second}>{100 - percent}</b>
      </span>
      {even
        ? words.say("lean-even")
        : words.say("lean-favours", { seat: share > 0.5 ? first : second })}
    </span>
  );
}
