import { SavedForces } from "../forces/SavedForces";
import { useWords } from "../locale";
import type { BuilderProps } from "./Builder";
import { Lineup } from "./Lineup";
import type { Faction, Group, Model } from "./view";

/** The ready-made teams, and the teams or rosters that the player has saved. */
export function Archive({
  seat,
  lists,
  review,
  catalogue,
  onChange,
}: BuilderProps & { lists: Group[] }) {
  const words = useWords();
  const picture = (models: Model[]) => <Lineup models={models} seat={seat} catalogue={catalogue} />;
  if (seat === "enemy") {
    const leaders = (roster: Group[]) => roster.flatMap(({ models }) => models.slice(0, 1));
    const factionOf = (roster: Group[]) =>
      catalogue.units[leaders(roster)[0]?.unit ?? ""]?.faction as Faction;
    return (
      <SavedForces
        rules="skirmish"
        kind="roster"
        payload={lists}
        picture={(roster) => picture(leaders(roster))}
        onLoad={(roster) => onChange({ roster, faction: factionOf(roster) })}
      />
    );
  }
  const fitting = catalogue.teams.filter(({ points }) => points <= review.budget);
  return (
    <>
      <div class="saved-forces ready-made">
        <h3 class="eyebrow">{words.say("skirmish-build-ready")}</h3>
        <ul>
          {[...new Map(fitting.map((team) => [team.id, team])).values()].map(
            ({ id, models, points }) => (
              <li key={id} data-ready={id}>
                <span>
                  <strong>{words.say(`skirmish-team-${id}`)}</strong> ·{" "}
                  {words.say("builder-price", { count: points })}
                  {picture(models)}
                </span>
                <button
                  type="button"
                  class="button"
                  aria-label={words.say("builder-load-label", {
                    name: words.say(`skirmish-team-${id}`),
                  })}
                  onClick={() => onChange({ [seat]: id })}
                >
                  {words.say("builder-load")}
                </button>
              </li>
            ),
          )}
        </ul>
      </div>
      <SavedForces
        rules="skirmish"
        kind="team"
        payload={lists[0]?.models ?? []}
        picture={picture}
        onLoad={(team) => onChange({ [seat]: team })}
      />
    </>
  );
}
