import type { MissionCard } from "../protocol";
import { Briefing } from "../widgets/Briefing";
import { ruleSet } from "./rule-sets";

/** The picture that stands in for a mission's map, if it has none. */
export function coverOf(mission: MissionCard) {
  const { Picture } = ruleSet(mission.rules);
  return Picture && !mission.board.sections.length ? <Picture mission={mission} /> : undefined;
}

export function MissionBriefing({ mission }: { mission: MissionCard }) {
  return <Briefing mission={mission} cover={coverOf(mission)} />;
}
