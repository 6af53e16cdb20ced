import { Icon } from "../../art/Icon";
import { useWords } from "../../locale";
import { LEVELS } from "../../menu/Level";
import { ruleSet } from "../../menu/rule-sets";
import { Trouble } from "../../widgets/Trouble";
import { useForm } from "../forms/context";
import { Choice } from "../forms/Fields";
import { endingsOf, interval, medianRounds, verdictOf } from "./tally";
import "./trial.css";
import type { TrialState } from "./useTrial";

const COUNTS = [20, 100, 400, 1000];

export function Trial({ trial, onStart }: { trial: TrialState; onStart: () => void }) {
  const words = useWords();
  const { modes } = ruleSet(useForm().document.rules);
  const { setup, setSetup, run } = trial;
  const playersOf = (seat: string) =>
    modes.some(({ seats }) => seats[seat] === "solo") ? [...LEVELS, "solo"] : LEVELS;
  return (
    <>
      {!run && <p>{words.say("editor-trial-hint")}</p>}
      {run?.running ? (
        <div class="trial-progress">
          <progress
            max={run.count}
            value={run.games.length}
            aria-label={words.say("editor-simulate")}
          />
          <button type="button" class="button" data-stop onClick={trial.stop}>
            {words.say("editor-trial-stop")}
          </button>
        </div>
      ) : (
        <>
          {Object.entries(setup.seats).map(([seat, player]) => (
            <Choice
              key={seat}
              name={`trial.${seat}`}
              label={words.say(`seat-${seat}`)}
              value={player}
              choices={playersOf(seat)}
              nameOf={(level) =>
                level === "solo" ? words.say("editor-solo") : words.say("level-name", { level })
              }
              onChange={(it) => setSetup({ ...setup, seats: { ...setup.seats, [seat]: it } })}
            />
          ))}
          <Choice
            name="trial.count"
            label={words.say("editor-trial-count")}
            value={setup.count}
            choices={COUNTS}
            nameOf={String}
            onChange={(count) => setSetup({ ...setup, count })}
          />
          <button type="button" class="button" data-start-trial onClick={onStart}>
            <Icon name="summary" /> {words.say("editor-simulate")}
          </button>
        </>
      )}
      <Trouble notice={run?.failure} />
      {run && <Results trial={trial} run={run} />}
    </>
  );
}

function Results({ trial, run }: { trial: TrialState; run: NonNullable<TrialState["run"]> }) {
  const words = useWords();
  const { document, set } = useForm();
  const { games, seats, running } = run;
  const percent = (share: number) => share.toLocaleString(words.language, { style: "percent" });
  const verdicts = [...new Set([...Object.keys(seats), ...games.map(verdictOf)])];
  const won = (verdict?: string) => games.filter((it) => verdictOf(it) === verdict).length;
  const lean = { wins: won(verdicts[0]), games: won(verdicts[0]) + won(verdicts[1]) };
  const measured = Object.values(seats).every((it) => it === "tactician") && lean.games > 0;
  const kept = JSON.stringify(document.lean) === JSON.stringify(lean);
  const layers = [null, ...trial.layers];
  return (
    <div class="table" data-games={games.length} data-running={running}>
      <h2>{words.say("editor-trial-games", { count: games.length, most: run.count })}</h2>
      {trial.stale && <p class="trial-stale">{words.say("editor-trial-stale")}</p>}
      {games.length > 0 && (
        <>
          {verdicts.map((verdict) => {
            const share = won(verdict) / games.length;
            const [low, high] = interval(won(verdict), games.length);
            return (
              <div key={verdict} class="trial-rate" data-seat={verdict} data-wins={won(verdict)}>
                <span>
                  {words.say(verdict in seats ? `seat-${verdict}` : `editor-trial-${verdict}`)}
                </span>
                <b>{percent(share)}</b>
                <small>
                  {words.say("editor-trial-interval", { low: percent(low), high: percent(high) })}
                </small>
                <i style={{ "--share": share, "--low": low, "--high": high }} />
              </div>
            );
          })}
          <small>{words.say("editor-trial-rounds", { count: medianRounds(games) })}</small>
          <Choice
            name="trial.heat"
            label={words.say("editor-heat")}
            value={layers.findIndex((it) => it?.join() === trial.layer?.join())}
            choices={layers.map((_, index) => index)}
            nameOf={(index) => {
              const [kind = "none", side] = layers[index] ?? [];
              return words.say("editor-heat-layer", {
                kind,
                side: side ? words.say(`seat-${side}`) : "",
              });
            }}
            onChange={(index) => trial.setLayer(layers[index] ?? null)}
          />
          <ul class="trial-endings">
            {endingsOf(games).map(({ reason, verdict, count }, index) => (
              <li key={index} data-seat={verdict}>
                <b>{count}</b> {words.tell(reason)}
              </li>
            ))}
          </ul>
          {measured && !running && !trial.stale && (
            <button
              type="button"
              class="button"
              data-keep-lean
              aria-disabled={kept}
              onClick={() => set(["lean"], lean)}
            >
              {words.say(kept ? "editor-lean-kept" : "editor-lean-keep")}
            </button>
          )}
        </>
      )}
    </div>
  );
}
