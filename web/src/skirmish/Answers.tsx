import { Die } from "../art/Die";
import { Portrait } from "../art/Portrait";
import { usePlay } from "../game/context";
import { Choice } from "../game/FightPanel";
import { PromptOrders } from "../game/Orders";
import { useWords } from "../locale";
import type { Scene } from "../play/scene";
import type { Offer } from "../protocol";
import { catalogueOf } from "./facts";
import { Lineup } from "./Lineup";
import type { Model } from "./view";

/** The different groups that the blip in question may be, in the order of the offers. */
function groupsOf(scene: Scene): Model[][] {
  const { view } = scene.status;
  const value = view.pieces.find(({ id }) => id === scene.prompt?.piece)?.value;
  const roster =
    (view.skirmish?.faction && catalogueOf(scene).rosters[view.skirmish.faction]) || [];
  const groups = roster.filter((group) => group.value === value).map(({ models }) => models);
  return [...new Map(groups.map((models) => [JSON.stringify(models), models])).values()];
}

/** The answers to a question of the fight panel, each with its odds. */
export function Answers() {
  const words = useWords();
  const { scene } = usePlay();
  const { prompt, status } = scene;
  if (!prompt) return null;

  function picture({ kind, piece, label }: Offer, index: number) {
    if (kind === "field") {
      const models = groupsOf(scene)[index] ?? [];
      return <Lineup models={models} seat="enemy" catalogue={catalogueOf(scene)} size={44} />;
    }
    const model = status.view.pieces.find(({ id }) => id === piece);
    if (model) return <Portrait {...model} size={36} />;
    return label?.args.face ? <Die value={Number(label.args.face)} /> : null;
  }

  return (
    <>
      <h3 data-seat={prompt.seat}>
        <b>{words.say("skirmish-side", { seat: prompt.seat })}</b> {words.tell(prompt.notice)}
      </h3>
      <div class="assault-choices">
        {prompt.offers.map((offer, index) => (
          <Choice key={offer.actions.join()} offer={offer} last={index === 0}>
            {picture(offer, index)}
            {offer.notes?.map((note) => (
              <small key={words.tell(note)}>{words.tell(note)}</small>
            ))}
          </Choice>
        ))}
      </div>
      <PromptOrders />
    </>
  );
}
