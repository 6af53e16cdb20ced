import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import "./online.css";

/** The hash that binds the dice, and at the end the seed that it was made from. */
export function Seal({ hash, seed }: { hash: string; seed?: string | null }) {
  const words = useWords();
  return (
    <details class="seal">
      <summary>
        <Icon name={seed ? "dice" : "lock"} size="1em" /> {words.say("online-seal")}{" "}
        <code>{hash.slice(0, 8)}…</code>
      </summary>
      <p>{words.say("online-seal-hint")}</p>
      <code data-hash>{hash}</code>
      {seed && (
        <>
          <p>{words.say("online-seed-hint")}</p>
          <code data-seed>{seed}</code>
        </>
      )}
    </details>
  );
}
