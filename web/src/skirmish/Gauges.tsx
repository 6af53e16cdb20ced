import { Icon } from "../art/Icon";
import { usePlay } from "../game/context";
import { useWords } from "../locale";
import { rivalOf } from "./facts";
import { TEAMS } from "./view";

const PRIZES = { relic: "relic", sabotage: "console", breakthrough: "leave" };

/** The round and phase, whose models are acting, and who runs them. */
export function Turn() {
  const words = useWords();
  const { view, game } = usePlay().scene;
  const { round, phase, turn, decision, outcome, skirmish } = view;
  const seat = decision?.seat ?? turn;
  const enemies = decision ? decision.role === "enemies" : phase === "enemy";
  const computer =
    ((enemies && game.seats[`${seat}/enemies`]) || game.seats[seat ?? ""]) !== "human";
  const answering = round > 0 && (seat !== turn || enemies !== (phase === "enemy"));
  const job = enemies ? (answering ? "enemies" : "hunt") : answering ? "answer" : "team";
  return (
    <p class="gauge turn skirmish-turn" data-seat={outcome ? outcome.winner : seat} data-job={job}>
      <span class="eyebrow">
        {words.say("skirmish-round", { round, most: skirmish?.round_limit ?? 0 })}
        {round > 0 && !outcome && ` · ${words.say(`phase-${phase}`)}`}
      </span>
      {outcome || !seat ? (
        <strong>{words.say("ui-game-over")}</strong>
      ) : (
        <strong>
          <Icon name={computer ? "computer" : "person"} size="0.9em" />{" "}
          {words.say(`skirmish-turn-${job}`, { seat })}{" "}
          {job === "hunt" && (
            <span data-seat={rivalOf(seat)}>
              <span class="phase">{words.say("skirmish-turn-hunting")}</span>{" "}
              <Icon name="quarry" size="0.9em" />{" "}
              {words.say("skirmish-side", { seat: rivalOf(seat) })}
            </span>
          )}
        </strong>
      )}
    </p>
  );
}

/** How far each team has got, and any extra AP. */
export function Race() {
  const words = useWords();
  const { skirmish } = usePlay().scene.view;
  if (!skirmish?.objective) return null;
  const { scores, objective, extra_ap: extra } = skirmish;
  return (
    <>
      <div class="gauge race">
        {TEAMS.map((seat) => {
          const { done = 0, total = 0, progress = 0, slain = 0 } = scores[seat] ?? {};
          // A relic counts once while it is carried, and twice at home.
          const carried = objective === "relic" ? progress - 2 * done : 0;
          const text = words.say("skirmish-score", { seat, done, total, slain });
          return (
            <p
              key={seat}
              data-seat={seat}
              data-done={done}
              role="img"
              aria-label={text}
              title={text}
            >
              <b>{words.say("skirmish-side", { seat })}</b>
              {Array.from({ length: total }, (_, at) => (
                <i key={at} data-state={at < done ? "done" : at < done + carried ? "near" : "open"}>
                  <Icon name={PRIZES[objective]} size="0.85em" />
                </i>
              ))}
              <small>{words.say("skirmish-slain", { count: slain })}</small>
            </p>
          );
        })}
      </div>
      {extra > 0 && (
        <p class="gauge extra-ap" data-extra={extra}>
          <span class="eyebrow">{words.say("skirmish-event-ap")}</span>
          <strong>+{words.say("ui-ap", { count: extra })}</strong>
        </p>
      )}
    </>
  );
}
