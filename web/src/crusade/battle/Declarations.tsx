import { Action, Denied } from "../../game/Actions";
import { usePlay } from "../../game/context";
import { offerLabel } from "../../game/labels";
import { useWords } from "../../locale";
import { toolOf } from "../../play/choices";
import { DECLARATIONS } from "./kinds";

/** The kinds of action. A click on the board declares one too, so these are seldom needed. */
export function Declarations() {
  const words = useWords();
  const { scene, intents } = usePlay();
  const { inspection, selected, status } = scene;
  const doing = status.view.crusade?.battle?.doing;
  const buttons = DECLARATIONS.flatMap((kind) => {
    const offers = inspection?.offers.filter((offer) => offer.kind === kind) ?? [];
    const reason = inspection?.unavailable.find((it) => it.kind === kind)?.reason;
    const denied = reason ? [<Denied key={kind} name={kind} kind={kind} reason={reason} />] : [];
    return offers.length
      ? offers.map((offer) => (
          <Action
            key={toolOf(offer)}
            name={toolOf(offer)}
            icon={offer.apart ? "extra" : kind}
            label={offerLabel(words, offer, scene)}
            offer={offer}
            previewed
            onClick={() => intents.take(offer)}
          />
        ))
      : denied;
  });
  const open = inspection?.offers.some(({ kind }) => DECLARATIONS.includes(kind));
  if (!buttons.length || (scene.prompt?.kind !== "act" && !open)) return null;
  return (
    <fieldset class="declarations" data-doing={doing?.piece === selected ? doing?.kind : undefined}>
      <legend class="unseen">{words.say("crusade-ui-declare")}</legend>
      {buttons}
    </fieldset>
  );
}
