import { useWords } from "../locale";

export function Cost({ ap, cp, apart }: { ap: number; cp: number; apart?: boolean }) {
  const words = useWords();
  return (
    <span class="price">
      {ap > 0 && (
        <span class={apart ? "price-cp" : "price-ap"}>{words.say("ui-ap", { count: ap })}</span>
      )}
      {ap > 0 && cp > 0 && " + "}
      {cp > 0 && <span class="price-cp">{words.say("ui-cp", { count: cp })}</span>}
    </span>
  );
}
