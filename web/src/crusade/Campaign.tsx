import { useLayoutEffect, useState } from "preact/hooks";
import { Battlefield, Theatre } from "../game/Theatre";
import { useWords } from "../locale";
import { Dialog } from "../widgets/Dialog";
import { IconButton } from "../widgets/IconButton";
import { BattleOrders } from "./BattleOrders";
import { useTale } from "./useTale";
import "./campaign.css";
import { useCampaign } from "./context";
import { BattleGoal, Phase, Score } from "./Gauges";
import { Outfitter } from "./Outfitter";
import { type PageId, Pages, Strategy, usePages } from "./Strategy";
import { TaleScene } from "./Tales";

/** A crusade: the strategic screens, and the battlefield while there is a battle. */
export default function Campaign() {
  const words = useWords();
  const { scene, crusade } = useCampaign();
  const pages = usePages();
  const [consulted, consult] = useState<PageId | null>(null);
  const [charted, setCharted] = useState(false);
  const fighting = Boolean(crusade.battle && scene.view.board?.sections.length);
  const telling = useTale(fighting);
  // Left open as a battle ends, it would come back over the next.
  useLayoutEffect(() => consult(null), [fighting]);

  const tools = fighting && (
    <>
      {crusade.hive?.map && !scene.peeking && (
        <IconButton
          icon="levels"
          label={words.say("campaign-page-map")}
          pressed={charted}
          onClick={() => setCharted(!charted)}
        />
      )}
      <IconButton
        icon="forces"
        label={words.say("campaign-consult")}
        onClick={() => consult(pages[0] ?? "roster")}
      />
    </>
  );
  return (
    <Outfitter>
      <Theatre
        turn={fighting ? undefined : <Phase />}
        goal={fighting && crusade.game !== "big-battle" ? <BattleGoal /> : undefined}
        gauges={<Score />}
        tools={tools}
        telling={telling !== null}
      >
        {fighting ? <Battlefield /> : <Strategy />}
        {fighting && <BattleOrders charted={charted} />}
        {telling && <TaleScene {...telling} />}
        {fighting && consulted && (
          <Dialog title={words.say("campaign-assault")} shape="full" onClose={() => consult(null)}>
            <Pages pages={pages} shown={consulted} onShow={consult} />
          </Dialog>
        )}
      </Theatre>
    </Outfitter>
  );
}
