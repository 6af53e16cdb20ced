import { useRef } from "preact/hooks";
import { Portrait } from "../art/Portrait";
import { priceOf } from "../forces/Offering";
import { useWords } from "../locale";
import { IconButton } from "../widgets/IconButton";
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
export function Muster({ seat, list, review, catalogue, open, chosen, ...on }: Props) {
  const words = useWords();
  const head = useRef<HTMLButtonElement>(null);
  const { value, models } = list;
  const { points = 0, allowance: most = 0, problems = [] } = review ?? {};

  function keep(kept: Model[]) {
    head.current?.focus({ preventScroll: true });
    on.onSwap(kept);
  }

  return (
    <div class="muster" data-value={value} data-open={open} data-legal={!problems.length}>
      <button ref={head} type="button" class="muster-head" aria-expanded={open} onClick={on.onOpen}>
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
      </button>
      {open && (
        <ul>
          {models.map((model, index) => {
            const name = words.say(`unit-${model.unit}`);
            const outfit = outfitOf(model, catalogue);
            const own = review?.models[index];
            const extras = model.items.filter((it) => it === "extra-wound");
            return (
              <li key={index} data-member={model.unit}>
                <button
                  type="button"
                  class="member"
                  aria-pressed={index === chosen}
                  onClick={() => on.onChoose(index)}
                >
                  <Portrait {...outfit} seat={seat} size={44} />
                  <span>
                    <b>{name}</b>
                    <span>
                      {kitNames(words, [...outfit.weapons, ...outfit.gear, ...extras]).join(", ")}
                    </span>
                    {own?.problems[0] && <span class="warning">{words.tell(own.problems[0])}</span>}
                  </span>
                  <small>{own && priceOf(words, own.points)}</small>
                </button>
                <IconButton
                  icon="close"
                  label={words.say("builder-remove", { unit: name })}
                  onClick={() => keep(models.filter((it) => it !== model))}
                />
              </li>
            );
          })}
        </ul>
      )}
      {open && (
        <p>
          {models.length ? (
            <button type="button" class="text-button" data-clear onClick={() => keep([])}>
              {words.say("builder-clear")}
            </button>
          ) : (
            words.say("skirmish-build-nobody")
          )}
          {on.onDrop && (
            <button type="button" class="text-button" data-drop onClick={on.onDrop}>
              {words.say("skirmish-build-remove-group")}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
