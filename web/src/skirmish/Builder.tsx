/** Builds a team, which is one list of models, or the blip roster, which is a list per group. */

import { useState } from "preact/hooks";
import { usePages, Workshop } from "../forces/Workshop";
import { useWords } from "../locale";
import type { Notice } from "../view";
import { Archive } from "./Archive";
import { Armoury } from "./Armoury";
import "./builder.css";
import { List } from "./List";
import { Recruits } from "./Recruits";
import type { Catalogue, Faction, Group, Model, Review, SkirmishOptions } from "./view";

const PAGES = ["recruit", "equip", "saved"];

export interface BuilderProps {
  /** A team's, or "enemy". */
  seat: string;
  draft: SkirmishOptions;
  review: Review;
  catalogue: Catalogue;
  failure?: Notice;
  onChange: (change: SkirmishOptions) => void;
  onClose: () => void;
}

const bare = ({ unit, items, crafted }: Model): Model => ({ unit, items, crafted });

/** The draft is ahead of the review, so that quick clicks all count. A team has the value 0. */
function listsOf({ seat, draft, review }: BuilderProps): Group[] {
  const team = draft[seat as "red" | "blue"];
  const models = Array.isArray(team) ? team : (review.teams[seat]?.models ?? []);
  const lists = seat === "enemy" ? (draft.roster ?? review.roster) : [{ value: 0, models }];
  return lists.map(({ value, models }) => ({ value, models: models.map(bare) }));
}

export function Builder(props: BuilderProps) {
  const { seat, review, catalogue, failure, onChange, onClose } = props;
  const words = useWords();
  const paging = usePages(PAGES, "equip");
  const { page, setPage } = paging;
  const [[group, member], choose] = useState([0, 0]);
  const enemy = seat === "enemy";
  const lists = listsOf(props);
  const reviews = enemy ? review.roster : [review.teams[seat]];
  const open = Math.min(group ?? 0, lists.length - 1);
  const { value = 0, models = [] } = lists[open] ?? {};
  const chosen = Math.min(member ?? 0, models.length - 1);
  const model = models[chosen];

  const write = (roster: Group[]) =>
    onChange(
      enemy ? { roster, faction: review.faction as Faction } : { [seat]: roster[0]?.models },
    );
  const swap = (models: Model[]) =>
    write(lists.map((it, i) => (i === open ? { ...it, models } : it)));

  function recruit(unit: string) {
    swap([...models, { unit, items: [] }]);
    choose([open, models.length]);
    // Characters and gunners come unarmed.
    const profile = catalogue.units[unit];
    if (profile?.purchases.length && !profile.weapons.length) setPage("equip");
  }

  function addGroup(value: number) {
    const at = lists.filter((it) => it.value <= value).length;
    write([...lists.slice(0, at), { value, models: [] }, ...lists.slice(at)]);
    choose([at, 0]);
    setPage("recruit");
  }

  const title = enemy
    ? `${words.say("skirmish-build-roster")} · ${words.say(`skirmish-faction-${review.faction}`)}`
    : words.say(`seat-${seat}`);
  const team = review.teams[seat];
  const total = team && {
    points: team.points,
    text: words.say("skirmish-build-points", { points: team.points, most: team.allowance }),
  };
  const force = (
    <>
      {lists.map((list, index) => (
        <List
          key={index}
          seat={seat}
          list={list}
          review={reviews[index]}
          catalogue={catalogue}
          open={index === open}
          chosen={page === "equip" ? chosen : null}
          onOpen={() => choose([index, 0])}
          onChoose={(at) => {
            choose([index, at]);
            setPage("equip");
          }}
          onSwap={(kept) => {
            swap(kept);
            if (!kept.length) setPage("recruit");
          }}
          onDrop={enemy ? () => write(lists.filter((it) => it !== list)) : undefined}
        />
      ))}
      {enemy && (
        <p class="add-group">
          <span class="eyebrow">{words.say("skirmish-build-add-group")}</span>
          {catalogue.blip_roles.map(
            (role, value) =>
              role && (
                <button
                  key={value}
                  type="button"
                  class="button"
                  data-add-group={value}
                  onClick={() => addGroup(value)}
                >
                  {value}
                </button>
              ),
          )}
        </p>
      )}
    </>
  );
  return (
    <Workshop
      {...{ title, seat, paging, force, total, review, failure, onClose }}
      style="skirmish-builder"
      onReset={() => onChange({ [enemy ? "roster" : seat]: undefined })}
    >
      {page === "recruit" && open >= 0 && (
        <Recruits
          seat={seat}
          units={Object.values(catalogue.units).filter(({ faction, role }) =>
            enemy
              ? faction === review.faction && role === catalogue.blip_roles[value]?.role
              : faction === "imperial",
          )}
          models={models}
          barred={reviews[open]?.barred ?? {}}
          onAdd={recruit}
        />
      )}
      {page === "equip" && !model && <p>{words.say("builder-squad-empty")}</p>}
      {page === "equip" && model && (
        <Armoury
          key={`${open} ${chosen}`}
          seat={seat}
          model={model}
          review={reviews[open]?.models[chosen]}
          catalogue={catalogue}
          onChange={(changed) => swap(models.map((it) => (it === model ? changed : it)))}
        />
      )}
      {page === "saved" && <Archive {...props} lists={lists} />}
    </Workshop>
  );
}
