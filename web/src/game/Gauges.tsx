import { Icon } from "../art/Icon";
import { Portrait } from "../art/Portrait";
import { useWords } from "../locale";
import type { View } from "../view";

/** The highest command counter, and so the number of pips without any bonus. */
const MOST_COMMAND_POINTS = 6;

export function CommandPoints({
  spent,
  drawn,
  bonus = 0,
  extra = 0,
  reserve,
}: NonNullable<View["command"]>) {
  const words = useWords();
  const state = (pip: number) => {
    if (pip < spent) return "spent";
    if (drawn === null) return pip < bonus ? "left" : "unknown";
    return pip < drawn + bonus ? "left" : "none";
  };
  const total = (drawn ?? 0) + bonus + extra;
  const added = bonus + extra > 0 && words.say("ui-command-bonus", { count: bonus + extra });
  const kept = words.say("ui-command-reserve", { count: reserve ?? 0 });
  return (
    <p class="gauge command" title={added || undefined} data-spent={spent} data-drawn={drawn}>
      <span class="eyebrow">
        {drawn
          ? words.say("ui-command-known", { left: total - spent, drawn: total })
          : words.say("ui-command-secret", { spent })}
        {added && <span class="unseen">{added}</span>}
        {Boolean(reserve) && (
          <span class="reserve" role="img" aria-label={kept} title={kept}>
            <Icon name="use-bonus" size="1.1em" />
            {reserve}
          </span>
        )}
      </span>
      <span class="counters" aria-hidden="true">
        {Array.from({ length: MOST_COMMAND_POINTS + bonus }, (_, pip) => (
          <i key={pip} data-state={state(pip)} data-bonus={pip < bonus} />
        ))}
        {Array.from({ length: extra }, (_, pip) => (
          <i key={`extra-${pip}`} data-state="left" data-bonus />
        ))}
      </span>
    </p>
  );
}

/** What the aliens may still bring on. */
export function Swarm({ species = [], stack }: Pick<View, "species" | "stack">) {
  const words = useWords();
  const stock = species.map(({ unit, left, total }) => {
    const text = words.say("ui-species-left", { name: words.say(`unit-${unit}`), left, total });
    return { unit, left, text };
  });
  if (typeof stack === "number") {
    stock.unshift({ unit: "blip", left: stack, text: words.say("ui-stack", { count: stack }) });
  }
  if (!stock.length) return null;
  return (
    <p class="gauge swarm">
      <span class="eyebrow">{words.say("ui-swarm")}</span>
      <span class="swarm-stock">
        {stock.map(({ unit, left, text }) => (
          <span key={unit} role="img" aria-label={text} title={text} data-left={left}>
            <Portrait unit={unit} size={26} />
            {left}
          </span>
        ))}
      </span>
    </p>
  );
}
