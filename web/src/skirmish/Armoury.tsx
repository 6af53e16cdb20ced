import { Fragment } from "preact";
import { Portrait } from "../art/Portrait";
import { Offering, priceOf } from "../forces/Offering";
import { useWords } from "../locale";
import { IconButton } from "../widgets/IconButton";
import { Meter } from "../widgets/Meter";
import { outfitOf } from "./Lineup";
import { Figures, Kit } from "./Profile";
import type { Catalogue, Model, ModelReview, Purchase } from "./view";
import { itemLines } from "./wording";

const SHELVES = ["options", "guns", "blades", "gear"];
/** An option that is barred only by another takes its place. */
const EXCHANGES = ["skirmish-list-one-option", "skirmish-list-exchanged"];

interface Props {
  seat: string;
  model: Model;
  review: ModelReview | undefined;
  catalogue: Catalogue;
  onChange: (model: Model) => void;
}

/** One model, and everything that it may buy. */
export function Armoury({ seat, model, review, catalogue, onChange }: Props) {
  const words = useWords();
  const unit = catalogue.units[model.unit];
  if (!unit) return null;
  const { items, crafted } = model;
  const {
    stats,
    barred = {},
    armoury = 0,
    points,
  } = review?.unit === unit.id ? review : ({} as Partial<ModelReview>);
  const outfit = outfitOf(model, catalogue);
  const arms = [...new Set(outfit.weapons)];

  function buy(items: string[]) {
    const kept = crafted && items.includes(crafted) && items.includes("master-crafted");
    onChange({ unit: model.unit, items, crafted: kept ? crafted : null });
  }

  function shelfOf({ id }: Purchase): string {
    const item = catalogue.items[id];
    if (unit?.armoury === null) return "options";
    return item?.guns.length ? "guns" : item?.melee ? "blades" : "gear";
  }

  function offering({ id, cost, gives }: Purchase) {
    const count = items.filter((it) => it === id).length;
    const exchange = EXCHANGES.includes(barred[id]?.message ?? "");
    const after = count ? items.filter((it) => it !== id) : exchange ? [id] : [...items, id];
    const look = outfitOf(
      { ...model, items: unit?.armoury === null || !count ? [id] : items },
      catalogue,
    );
    const lines = (gives.length ? gives : [id]).flatMap((it) =>
      itemLines(words, it, catalogue.items[it], unit?.s ?? 0),
    );
    return (
      <Offering
        key={id}
        id={id}
        name={words.say(`weapon-${id}`)}
        figure={<Portrait {...look} seat={seat} size="100%" />}
        points={cost}
        count={count}
        toggles
        barred={count || exchange ? undefined : barred[id]}
        onClick={() => buy(after)}
      >
        {lines.map((line) => (
          <small key={line}>{line}</small>
        ))}
      </Offering>
    );
  }

  return (
    <div class="armoury">
      <header>
        <Portrait {...outfit} seat={seat} size={120} />
        <div>
          <h3>
            {words.say(`unit-${unit.id}`)}{" "}
            <b class="armoury-price">{priceOf(words, points ?? unit.cost)}</b>
          </h3>
          <Figures stats={stats ?? unit} />
          {unit.armoury !== null && (
            <p>
              {words.say("skirmish-build-armoury", { points: armoury, most: unit.armoury })}
              <Meter value={armoury} total={unit.armoury} />
            </p>
          )}
          {items.includes("master-crafted") && arms.length > 1 && (
            <label class="order">
              {words.say("skirmish-build-crafted")}
              <select
                name="crafted"
                value={crafted ?? arms[0]}
                onChange={({ currentTarget }) =>
                  onChange({ ...model, crafted: currentTarget.value })
                }
              >
                {arms.map((id) => (
                  <option key={id} value={id}>
                    {words.say(`weapon-${id}`)}
                  </option>
                ))}
              </select>
            </label>
          )}
          {review?.items.length === items.length &&
            arms
              .filter((id) => items.includes(id) && !barred[id])
              .map((weapon) => (
                <button
                  key={weapon}
                  type="button"
                  class="text-button"
                  data-second={weapon}
                  onClick={() => buy([...items, weapon])}
                >
                  {words.say("skirmish-build-second", { weapon })}
                </button>
              ))}
        </div>
        <Kit
          {...outfit}
          stats={stats ?? unit}
          catalogue={catalogue}
          aside={(id) =>
            items.includes(id) && (
              <IconButton
                icon="close"
                label={words.say("builder-remove", { unit: words.say(`weapon-${id}`) })}
                onClick={() => buy(items.filter((it) => it !== id))}
              />
            )
          }
        />
      </header>
      {!unit.purchases.length && <p>{words.say("skirmish-build-nothing")}</p>}
      <ul class="recruits">
        {SHELVES.map((shelf) => {
          const stock = unit.purchases.filter((it) => shelfOf(it) === shelf);
          return (
            <Fragment key={shelf}>
              {stock.length > 0 && (
                <li class="eyebrow">{words.say(`skirmish-build-shelf-${shelf}`)}</li>
              )}
              {stock.map(offering)}
            </Fragment>
          );
        })}
      </ul>
    </div>
  );
}
