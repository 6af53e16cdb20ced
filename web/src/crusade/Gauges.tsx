import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { Meter } from "../widgets/Meter";
import { cardText, Thumb } from "./Cards";
import { useCampaign } from "./context";

const RESULT_ICONS = { captured: "check", destroyed: "self-destruct", bypassed: "pass" };

/** The strategic turn, and whose decision it is. */
export function Phase() {
  const words = useWords();
  const { scene, crusade } = useCampaign();
  const { outcome, decision } = scene.view;
  const { round, phase } = crusade;
  const seat = decision?.seat;
  return (
    <p class="gauge turn" data-seat={outcome ? outcome.winner : seat}>
      <span class="eyebrow">
        {round > 0 && `${words.say("campaign-round", { round })} · `}
        {words.say(`campaign-phase-${phase}`)}
      </span>
      <strong>
        {outcome ? words.say("ui-game-over") : seat && words.say("ui-plays", { seat })}
      </strong>
    </p>
  );
}

/** What this battle is fought for, as the side at the screen sees it. */
export function BattleGoal() {
  const words = useWords();
  const { scene, crusade } = useCampaign();
  const { kind, card, marker } = crusade.battle ?? {};
  const stake = marker?.wrecked ? "wrecked" : card === "air-vent" ? card : kind;
  const seat = scene.humans.includes("marines") ? "marines" : "aliens";
  return (
    <span data-stake={stake}>
      <Icon name="goal" size="1em" />{" "}
      {words.say(`campaign-goal-${stake}`, { seat, card: card ?? "" })}
    </span>
  );
}

/** Victory points, and the objectives that gave them. */
export function Score() {
  const words = useWords();
  const { vp, vp_to_win: total, objectives } = useCampaign().crusade;
  if (total === null) return null;
  return (
    <p class="gauge score" data-vp={vp}>
      <span class="eyebrow">{words.say("campaign-vp", { vp, total })}</span>
      <span class="score-line">
        <Meter value={vp} total={total} />
        {objectives
          .filter(({ result }) => result !== "bypassed")
          .map(({ card }, index) => (
            <Thumb key={index} card={card} />
          ))}
      </span>
    </p>
  );
}

/** Every objective in the deck, and what has become of it. `full` adds what each one does. */
export function Objectives({ full = false }: { full?: boolean }) {
  const words = useWords();
  const { crusade, catalogue } = useCampaign();
  const cards = catalogue.cards
    .filter(({ kind }) => kind === "primary" || kind === "secondary")
    .flatMap((card) => Array.from({ length: card.count }, (_, copy) => ({ ...card, copy })));
  if (!cards.length || !crusade.lines.length) return null;
  return (
    <>
      <h2 class="eyebrow">{words.say("campaign-objectives")}</h2>
      <ul class="objectives">
        {cards.map(({ id, kind, copy }) => {
          const settled = crusade.objectives.filter(({ card }) => card === id);
          const result = settled[copy]?.result;
          const line = crusade.lines.filter(({ face_up }) => face_up === id)[copy - settled.length];
          const text = cardText(words, id, kind);
          const state = words.say(
            line ? `line-${line.id}` : `campaign-objective-${result ?? kind}`,
          );
          return (
            <li key={`${id} ${copy}`} data-state={line ? "found" : result} title={text}>
              <Thumb card={id} />
              <span>{words.say(`card-${id}`)}</span>
              <small>
                {state} {result && <Icon name={RESULT_ICONS[result]} size="1em" />}
              </small>
              {full && <p>{text}</p>}
            </li>
          );
        })}
      </ul>
    </>
  );
}
