/** A skirmish's two teams, and what each blip may hide. */

import { useWords } from "../../locale";
import { previewMission } from "../../net/api";
import { useFetched } from "../../net/useFetched";
import type { MissionCard } from "../../protocol";
import type { ModelReview, Review } from "../../skirmish/view";
import { kitNames, statLine } from "../../skirmish/wording";

export function Teams({ mission }: { mission: MissionCard }) {
  const words = useWords();
  const { value, excuse } = useFetched(mission.id, () => previewMission<Review>(mission.id, {}));
  const review = value?.review;
  if (!review) return <p role="status">{words.say(excuse)}</p>;
  return (
    <div class="sheet-teams">
      {mission.seats.map((seat) => (
        <section key={seat}>
          <h2>{words.say(`seat-${seat}`)}</h2>
          <Models models={review.teams[seat]?.models ?? []} />
        </section>
      ))}
      {review.roster.map(({ value, models }, index) => (
        <section key={index}>
          <h2>{words.say("sheet-blip", { value })}</h2>
          <Models models={models} />
        </section>
      ))}
    </div>
  );
}

function Models({ models }: { models: ModelReview[] }) {
  const words = useWords();
  const kindOf = ({ unit, items }: ModelReview) => [unit, ...items].join();
  return (
    <ul>
      {[...new Map(models.map((it) => [kindOf(it), it]))].map(([kind, model]) => {
        const alike = models.filter((it) => kindOf(it) === kind).map(({ unit }) => unit);
        return (
          <li key={kind}>
            <strong>{words.counted("unit", alike)}</strong>{" "}
            {kitNames(words, [...model.weapons, ...model.gear]).join(", ")}
            {model.stats && <small>{statLine(words, model.stats)}</small>}
          </li>
        );
      })}
    </ul>
  );
}
