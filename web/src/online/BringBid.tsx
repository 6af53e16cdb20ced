import { useWords } from "../locale";
import type { BringProps } from "../menu/rule-sets";

export function BringBid({ choice, onChange }: BringProps) {
  const words = useWords();
  return (
    <div class="bring">
      <label class="field">
        <span class="eyebrow">{words.say("terms-bid", { number: 0 })}</span>
        <input
          type="number"
          name="bid"
          min={100}
          max={10000}
          autocomplete="off"
          defaultValue={typeof choice === "number" ? choice : undefined}
          onInput={({ currentTarget: { value } }) => onChange(value ? Number(value) : null)}
        />
      </label>
      <p>{words.say("online-bid-hint")}</p>
    </div>
  );
}
