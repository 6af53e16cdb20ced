import { useMemo, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { usePreview } from "../forces/usePreview";
import { useWords } from "../locale";
import type { BringProps } from "../menu/rule-sets";
import { previewChoice } from "../net/api";
import { Builder } from "../skirmish/Builder";
import { Lineup } from "../skirmish/Lineup";
import type { Catalogue, Review, SkirmishOptions } from "../skirmish/view";

export default function BringTeam({ game, seat, choice, onChange }: BringProps) {
  const words = useWords();
  const [building, setBuilding] = useState(false);
  const draft = useMemo(() => ({ [seat]: choice ?? undefined }), [seat, choice]);
  const { preview, failure } = usePreview(game, draft, () => previewChoice(game, choice));
  const review = preview?.review as unknown as Review | undefined;
  const team = review?.teams[seat];
  if (!review || !team) return null;
  const catalogue = preview?.catalogue as unknown as Catalogue;
  return (
    <div class="bring">
      <button type="button" data-build={seat} data-seat={seat} onClick={() => setBuilding(true)}>
        <strong>
          {words.say("online-team-change")} <Icon name="settings" size="1em" />
        </strong>
        <small>
          {words.say(team.ready ? `skirmish-team-${team.ready}` : "skirmish-build-own")} ·{" "}
          {words.say("builder-price", { count: team.points })}
        </small>
        <Lineup models={team.models} seat={seat} catalogue={catalogue} size={32} />
      </button>
      <p>{words.say("online-team-hint")}</p>
      {building && (
        <Builder
          {...{ seat, review, catalogue, failure }}
          draft={draft as SkirmishOptions}
          onChange={(change) => onChange(change[seat as "red" | "blue"])}
          onClose={() => setBuilding(false)}
        />
      )}
    </div>
  );
}
