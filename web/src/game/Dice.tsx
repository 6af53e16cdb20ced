import { settings } from "../app/settings";
import { Die } from "../art/Die";
import type { Effect } from "../board/types";
import { useWords } from "../locale";
import { rollers } from "../play/duel";
import { kindOf, textArg } from "../play/events";
import type { GameEvent } from "../view";

function toneOf(event: GameEvent, pool: number, value: number): string | undefined {
  const { need, result } = event.args;
  // A crusade's dice are added up, or must roll low: only the result tells.
  if (event.message.startsWith("crusade-")) {
    if (event.dice.length > 1) return undefined;
    return { hit: "hit", pass: "hit", miss: "miss", fail: "miss" }[String(result)];
  }
  const sides = rollers(event);
  if (sides) return sides[pool] === "alien" ? "aliens" : "marines";
  if (event.dice.length === 2 && kindOf(event) === event.message) {
    const alienAttacks = textArg(event, "piece")?.startsWith("genestealer");
    return alienAttacks === (pool === 0) ? "aliens" : "marines";
  }
  if (typeof need === "number") return value >= need ? "hit" : "miss";
  return undefined;
}

export function Dice({ event, landing }: { event: GameEvent; landing?: boolean }) {
  return (
    <span class="dice">
      {event.dice.map((values, pool) => (
        <span key={pool} class="pool">
          {values.map((value, index) => (
            <Die
              key={index}
              value={value}
              sides={Number(event.args.sides) || undefined}
              tone={toneOf(event, pool, value)}
              landing={landing}
            />
          ))}
        </span>
      ))}
    </span>
  );
}

/** The latest roll, which lands and then fades. The log says the same to screen readers. */
export function DiceTray({ roll }: { roll: Effect | null }) {
  const words = useWords();
  if (!roll) return null;
  return (
    <p key={roll.id} class="dice-tray" aria-hidden="true">
      <Dice event={roll.event} landing={settings.state.speed !== "off"} />
      <span>{words.tell(roll.event)}</span>
    </p>
  );
}
