import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { DiceTray } from "../game/Dice";
import { Ending } from "../game/Ending";
import { Notices } from "../game/Overlays";
import { Peek } from "../game/Peek";
import { HintPanel } from "../hints/HintPanel";
import { useWords } from "../locale";
import { MissionBriefing } from "../menu/MissionBriefing";
import { Bar } from "./Bar";
import { Breeding } from "./Breeding";
import { Buying } from "./Buying";
import { Charting } from "./Charting";
import { BlipSheet, Company, SquadSheet } from "./Company";
import { HandContext, useHand, useNewHand } from "./carry";
import { useCampaign } from "./context";
import { Display } from "./Display";
import { Objectives } from "./Gauges";
import { Network } from "./Network";

function Briefing() {
  return (
    <div class="dialog-body">
      <MissionBriefing mission={useCampaign().scene.mission} />
    </div>
  );
}

const PAGES = {
  briefing: { icon: "info", Page: Briefing },
  buy: { icon: "people", Page: Buying },
  breed: { icon: "species", Page: Breeding },
  display: { icon: "goal", Page: Display },
  network: { icon: "convert", Page: Network },
  map: { icon: "levels", Page: Charting },
  roster: { icon: "forces", Page: Company },
} satisfies Record<string, { icon: string; Page: ComponentType }>;

export type PageId = keyof typeof PAGES;

/** Where each question is answered, if not on the display. */
const ANSWERED_ON: Record<string, PageId> = {
  buy: "buy",
  breed: "breed",
  network: "network",
  prepare: "map",
};

/** The rolls between battles that belong to no encounter's scene. */
const UNTOLD_ROLLS = ["crusade-escape", "crusade-sight"];

/** The pages that there is something to show on. */
export function usePages(): PageId[] {
  const { scene, crusade, asked } = useCampaign();
  const { hive, network, lines, phase } = crusade;
  const assault = lines.length > 0 && phase !== "forces";
  const open: Record<PageId, unknown> = {
    // Something to read while an opponent at another screen buys a force.
    briefing: phase === "forces" && !asked && scene.company,
    buy: asked === "buy",
    breed: asked === "breed",
    display: assault || (lines.length > 0 && !asked),
    network: assault && (hive ?? network),
    map: hive?.map,
    roster: asked !== "buy",
  };
  return (Object.keys(PAGES) as PageId[]).filter((page) => open[page]);
}

interface PagesProps {
  pages: PageId[];
  shown: PageId;
  onShow: (page: PageId) => void;
}

export function Pages({ pages, shown, onShow }: PagesProps) {
  const words = useWords();
  const { Page } = PAGES[shown];
  return (
    <div class="pages" data-page={shown}>
      {pages.length > 1 && (
        <nav class="page-tabs" aria-label={words.say("campaign-assault")}>
          {pages.map((page) => (
            <button
              key={page}
              type="button"
              data-tab={page}
              aria-pressed={page === shown}
              onClick={() => onShow(page)}
            >
              <Icon name={PAGES[page].icon} size="1.1em" /> {words.say(`campaign-page-${page}`)}
            </button>
          ))}
        </nav>
      )}
      <section
        key={shown}
        class="page"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        aria-label={words.say(`campaign-page-${shown}`)}
      >
        <Page />
      </section>
    </div>
  );
}

/** Everything between battles. Each new question turns to its own page. */
export function Strategy() {
  const { scene, asked } = useCampaign();
  const pages = usePages();
  const hand = useNewHand();
  const { roll } = scene.picture;
  const question = `${scene.view.crusade?.round} ${asked}`;
  const [turned, turn] = useState<{ page: PageId; question: string } | null>(null);
  const wanted: (PageId | false | undefined)[] = [
    scene.peeking === "aliens" && (pages.includes("map") ? "map" : "network"),
    turned?.question === question && turned.page,
    ANSWERED_ON[asked ?? ""],
    "briefing",
    "display",
  ];
  const shown = wanted.find((page) => page && pages.includes(page)) || "roster";

  function show(page: PageId) {
    hand.hold(null);
    turn({ page, question });
  }

  return (
    <HandContext.Provider value={hand}>
      <div class="stage strategy">
        <Pages pages={pages} shown={shown} onShow={show} />
        <DiceTray roll={UNTOLD_ROLLS.includes(roll?.event.message ?? "") ? roll : null} />
        <HintPanel />
        <div class="stage-foot">
          <Notices />
          <Ending />
        </div>
      </div>
      <Aside page={shown} />
      <Bar />
    </HandContext.Provider>
  );
}

/** The counter or blip in hand; otherwise the objectives. */
function Aside({ page }: { page: PageId }) {
  const { crusade } = useCampaign();
  const { held } = useHand();
  const counter =
    ["display", "buy"].includes(page) && crusade.counters.find(({ id }) => id === held);
  const blip = crusade.hive?.blips.find(({ id }) => id === held);
  return (
    <div class="aside">
      <div class="aside-sheet">
        {counter ? (
          <SquadSheet counter={counter} />
        ) : blip ? (
          <BlipSheet blip={blip} />
        ) : (
          <Objectives />
        )}
      </div>
      <Peek />
    </div>
  );
}
