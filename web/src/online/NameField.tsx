import { useWords } from "../locale";
import { keepName, LONGEST_NAME } from "./names";
import "./online.css";

export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }) {
  const words = useWords();
  return (
    <label class="field">
      <span class="eyebrow">{words.say("online-your-name")}</span>
      <input
        name="nickname"
        autocomplete="nickname"
        maxLength={LONGEST_NAME}
        value={name}
        onInput={({ currentTarget: { value } }) => {
          keepName(value);
          onChange(value);
        }}
      />
    </label>
  );
}
