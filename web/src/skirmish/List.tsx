import { Portrait } from "../art/Portrait";
import { Muster } from "../forces/Muster";
import { priceOf } from "../forces/Offering";
import { useWords } from "../locale";
import { Meter } from "../widgets/Meter";
import { Lineup, outfitOf } from "./Lineup";
import type { Catalogue, Group, ListReview, Model } from "./view";
import { kitNames } from "./wording";

interface Props {
  seat: string;
  list: Group;
  review: ListReview | undefined;
  catalogue: Catalogue;
  /** It is the list that recruits join, and this model of it is being equipped. */
  open: boolean;
  chosen: number | null;
  onOpen: () => void;
  onChoose: (index: number) => void;
  onSwap: (models: Model[]) => void;
  onDrop?: () => void;
}

/** A team, or one group of the roster. */
export function List({ seat, list, review, catalogue, open, chosen, ...on }: Props) {
  const words = useWords();
  const { value, models } = list;
  const { points = 0, allowance: most = 0, problems = [] } = review ?? {};

  const head = (
    <>
      <strong
        title={
          value
            ? words.say("skirmish-build-blips", { count: catalogue.blips[value] ?? 0 })
            : undefined
        }
      >
        {value
          ? words.say("skirmish-build-group", { value })
          : words.say("skirmish-build-models", { count: models.length })}
      </strong>
      <span class={problems.length ? "warning" : undefined}>
        {words.say("skirmish-build-points", { points, most })}
      </span>
      {open ? (
        <Meter value={points} total={most} />
      ) : (
        <Lineup models={models} seat={seat} catalogue={catalogue} />
      )}
    </>
  );

  function row(model: Model, index: number) {
    const name = words.say(`unit-${model.unit}`);
    const outfit = outfitOf(model, catalogue);
    const own = review?.models[index];
    const extras = model.items.filter((it) => it === "extra-wound");
    return (
      <button
        type="button"
        class="member"
        aria-pressed={index === chosen}
        onClick={() => on.onChoose(index)}
      >
        <Portrait {...outfit} seat={seat} size={44} />
        <span>
          <b>{name}</b>
          <span>{kitNames(words, [...outfit.weapons, ...outfit.gear, ...extras]).join(", ")}</span>
          {own?.problems[0] && <span class="warning">{words.tell(own.problems[0])}</span>}
        </span>
        <small>{own && priceOf(words, own.points)}</small>
      </button>
    );
  }

  return (
    <Muster
      {...{ open, head, row }}
      members={models}
      legal={!problems.length}
      unitOf={({ unit }) => unit}
      onOpen={on.onOpen}
      onSwap={on.onSwap}
    >
      {on.onDrop && (
        <button type="button" class="text-button" data-drop onClick={on.onDrop}>
          {words.say("skirmish-build-remove-group")}
        </button>
      )}
    </Muster>
  );
}
