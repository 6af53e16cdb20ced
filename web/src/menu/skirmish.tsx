/** The skirmish's part of the menu. Its options and its builders load only when they are shown. */

import { lazy, Suspense } from "preact/compat";
import { useWords } from "../locale";
import { Check } from "../widgets/Check";
import { isPerson, SKIRMISH_MODES } from "./modes";
import type { BringProps, PanelProps, RuleSet } from "./rule-sets";

const Terms = lazy(() => import("../skirmish/Terms"));
const BringTeam = lazy(() => import("../online/BringTeam"));

function Delegation({ draft: { delegate }, onChange }: PanelProps) {
  const words = useWords();
  return (
    <Check name="delegate" checked={!!delegate} onChange={() => onChange({ delegate: !delegate })}>
      {words.say("skirmish-terms-delegate")}
    </Check>
  );
}

export const SKIRMISH: RuleSet = {
  modes: SKIRMISH_MODES,
  Toolbar: (props: PanelProps) => (
    <Suspense fallback={null}>
      <Terms {...props} />
    </Suspense>
  ),
  Footer: Delegation,
  Bring: (props: BringProps) => (
    <Suspense fallback={null}>
      <BringTeam {...props} />
    </Suspense>
  ),
  settle: ({ delegate: _, ...options }) => options,
  seats: ({ delegate }, { seats }) => {
    const people = Object.keys(seats).filter((seat) => delegate && isPerson(seats[seat]));
    return { ...seats, ...Object.fromEntries(people.map((it) => [`${it}/enemies`, "tactician"])) };
  },
};
