import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { Portrait } from "../../art/Portrait";
import { Recruits } from "../../forces/Recruits";
import { useWords } from "../../locale";
import { Dialog } from "../../widgets/Dialog";
import { IconButton } from "../../widgets/IconButton";
import { plansOf, type Squad } from "../document";
import { useForm } from "./context";
import { withoutSquad } from "./edits";
import { Choice, Fields } from "./Fields";

const MOST_SQUADS = 8;
const MOST_MARINES = 10;
/** A roster this short fits in the form itself. */
const FEW = 4;

export function Squads() {
  const words = useWords();
  const { document, vocabulary, set } = useForm();
  const { squad: first = [] } = vocabulary.blank as typeof document;
  return (
    <>
      {document.squad.map((squad, index) => (
        <SquadForm key={index} squad={squad} index={index} />
      ))}
      {document.squad.length < MOST_SQUADS && (
        <button
          type="button"
          class="button"
          data-path="squad"
          data-add="squad"
          onClick={() => set(["squad"], [...document.squad, ...first])}
        >
          <Icon name="zoom-in" /> {words.say("editor-add-squad")}
        </button>
      )}
    </>
  );
}

function SquadForm({ squad, index }: { squad: Squad; index: number }) {
  const words = useWords();
  const { document, vocabulary, figures, set, change, isWrong } = useForm();
  const [recruiting, setRecruiting] = useState(false);
  const { roster, tables } = vocabulary;
  const at = ["squad", index];
  const number = index + 1;
  const full = squad.marines.length >= MOST_MARINES;
  const add = (unit: string) => full || set([...at, "marines"], [...squad.marines, unit]);
  const size = words.say("editor-squad-size", {
    count: squad.marines.length,
    points: figures.squads?.[index] ?? 0,
  });

  const locks =
    plansOf(document)
      .join()
      .match(/\^/g)
      ?.map((_, i) => `airlock-${i + 1}`) ?? [];
  const arrival = squad.torpedo ? "torpedo" : (squad.airlock ?? "deploy");
  const arrivals = [...new Set(["deploy", ...locks, arrival, "torpedo"])];
  const canBoard = tables.squad?.some(({ key }) => key === "torpedo");
  const apart = ["deploy", "torpedo"].filter((key) => key !== arrival && !(key in squad));

  function arrive(way: string) {
    const { deploy: _zones, airlock: _lock, torpedo: _round, ...rest } = squad;
    const key = way === "torpedo" ? { torpedo: 1 } : way !== "deploy" && { airlock: way };
    set(at, { ...rest, ...key });
  }

  return (
    <div class="table" data-path={at.join(".")}>
      <div class="table-head">
        <h2>{words.say("builder-squad", { squad: number })}</h2>
        <span>{size}</span>
        <IconButton
          icon="trash"
          label={words.say("editor-remove-squad", { squad: number })}
          onClick={() => change(withoutSquad(document, index))}
        />
      </div>
      <ul
        class="setting ranks"
        data-path={`squad.${index}.marines`}
        data-wrong={isWrong([...at, "marines"])}
      >
        {squad.marines.map((unit, place) => (
          <li key={place} data-member={unit}>
            <Portrait unit={unit} squad={number} size={34} />
            <span>{words.say(`unit-${unit}`)}</span>
            <small>{roster.find((it) => it.unit === unit)?.points}</small>
            <IconButton
              icon="close"
              label={words.say("builder-remove", { unit: words.say(`unit-${unit}`) })}
              onClick={() => set([...at, "marines", place], undefined)}
            />
          </li>
        ))}
      </ul>
      <div class="chips">
        {roster.length <= FEW ? (
          roster.map(({ unit }) => (
            <button
              key={unit}
              type="button"
              data-recruit={unit}
              disabled={full}
              onClick={() => add(unit)}
            >
              + {words.say(`unit-${unit}`)}
            </button>
          ))
        ) : (
          <button type="button" data-recruit disabled={full} onClick={() => setRecruiting(true)}>
            + {words.say("editor-recruit")}
          </button>
        )}
      </div>
      {canBoard && (
        <div
          class="setting"
          data-path={`squad.${index}.airlock`}
          data-wrong={isWrong([...at, "airlock"])}
        >
          <Choice
            name={`squad.${index}.arrival`}
            label={words.say("editor-arrival")}
            value={arrival}
            choices={arrivals}
            nameOf={(it) =>
              words.say("editor-arrival-by", { way: it, number: it.split("-")[1] ?? "" })
            }
            onChange={arrive}
          />
        </div>
      )}
      <Fields at={at} fields={tables.squad?.filter(({ key }) => !apart.includes(key))} />
      {recruiting && (
        <Dialog
          title={words.say("builder-squad", { squad: number })}
          shape="full"
          onClose={() => setRecruiting(false)}
        >
          <div class="dialog-body recruiting">
            <Recruits roster={roster} squad={number} units={squad.marines} onAdd={add} />
          </div>
          <div class="dialog-foot">
            <strong role="status">
              {size} {full && `· ${words.say("editor-squad-full")}`}
            </strong>
            <button
              type="button"
              class="button primary"
              data-done
              onClick={() => setRecruiting(false)}
            >
              {words.say("builder-done")}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
