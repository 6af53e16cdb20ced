/** The crusade's part of the menu. Its options and its cards load only when they are shown. */

import { lazy, Suspense } from "preact/compat";
import { BringBid } from "../online/BringBid";
import type { MissionCard } from "../protocol";
import { CRUSADE_MODES } from "./modes";
import type { PanelProps, RuleSet } from "./rule-sets";

const Terms = lazy(() => import("../crusade/Terms"));
const Cover = lazy(() => import("../crusade/Cover"));

export const CRUSADE: RuleSet = {
  modes: CRUSADE_MODES,
  Toolbar: (props: PanelProps) => (
    <Suspense fallback={null}>
      <Terms {...props} />
    </Suspense>
  ),
  Picture: ({ mission }: { mission: MissionCard }) => (
    <Suspense fallback={null}>
      <Cover mission={mission} />
    </Suspense>
  ),
  Bring: BringBid,
  veil: (options) => (options.bids ? { ...options, bids: [null, null] } : options),
  // Only people write bids: the computer makes its own.
  settle: ({ bids, ...draft }, { seats }) =>
    Array.isArray(bids)
      ? {
          ...draft,
          bids: [seats.marines, seats.aliens].map((it, i) => (it === "human" ? bids[i] : null)),
        }
      : draft,
};
