import { useWords } from "../locale";

export function Cost({ ap, cp }: { ap: number; cp: number }) {
  const words = useWords();
  return (
    <span class="price">
      {ap > 0 && <span class="price-ap">{words.say("ui-ap", { count: ap })}</span>}
      {ap > 0 && cp > 0 && " + "}
      {cp > 0 && <span class="price-cp">{words.say("ui-cp", { count: cp })}</span>}
    </span>
  );
}
