import type { ComponentChildren } from "preact";
import { Icon } from "../../art/Icon";
import { Portrait } from "../../art/Portrait";
import { usePlay } from "../../game/context";
import { DiceTray } from "../../game/Dice";
import { Fighter, useClearOf } from "../../game/FightPanel";
import { PromptOrders } from "../../game/Orders";
import { useWords } from "../../locale";
import { unitOf } from "../../play/pieces";
import type { Scene } from "../../play/scene";
import { Choices, Fates, Psi } from "./Answers";
import "./battle.css";
import { type Bout, boutOf, LONGEST_BOUT, opening, type Side } from "./bout";

const ASKED_HERE = ["parry", "psi", "detonate", "fate"];

export const fighting = ({ prompt, status }: Scene): boolean =>
  Boolean(status.view.crusade?.battle) && ASKED_HERE.includes(prompt?.kind ?? "");

/** A close combat die by die, a roll that fate could change, or else the latest dice. */
export function Fight() {
  const { scene } = usePlay();
  const { picture, prompt, story, behind, view, status } = scene;
  const lines = story.lines.slice(-LONGEST_BOUT);
  const events = lines.map(({ event }) => event);
  const begun = lines.findLast(({ event }) => event.message === "crusade-blows");
  const offers = (fighting(scene) && !behind && prompt?.offers) || [];
  const asked = offers.length ? prompt?.kind : undefined;
  const [told, live] = [boutOf(events), view.crusade?.bout];
  // After a reload, a fight that is over is no news.
  const fresh = told && (!told.over || (picture.roll && !live)) ? told : null;
  const bout = fresh ?? (live && offers.length ? opening(live) : null);
  if (!bout && !offers.length) return <DiceTray roll={picture.roll} />;
  return (
    <Panel key={begun?.index} bout={bout} asking={offers.length > 0}>
      {asked === "fate" && <Fates offers={offers} events={events} />}
      {asked === "psi" && <Psi key={status.number} offers={offers} />}
      {(asked === "parry" || asked === "detonate") && <Choices offers={offers} />}
      {offers.length > 0 && <PromptOrders />}
    </Panel>
  );
}

function Panel(props: { bout: Bout | null; asking: boolean; children: ComponentChildren }) {
  const { bout, asking, children } = props;
  const words = useWords();
  const { selected } = usePlay().scene;
  const panel = useClearOf([bout?.attacker.piece, bout?.defender.piece, selected], null);
  return (
    <section
      ref={panel}
      class="assault bout"
      aria-label={words.say(bout ? "ui-assault" : "action-fate")}
      data-over={Boolean(bout?.over) && !asking}
      data-asking={asking}
    >
      {bout && (
        <div class="assault-sides">
          <Combatant side={bout.attacker} other={bout.defender} attacks />
          <Combatant side={bout.defender} other={bout.attacker} />
        </div>
      )}
      {bout?.told && <p class="assault-news">{words.tell(bout.told)}</p>}
      {children}
    </section>
  );
}

function Combatant({ side, other, attacks }: { side: Side; other: Side; attacks?: boolean }) {
  const words = useWords();
  const { piece, dice, parried, bonus, score } = side;
  const { view } = usePlay().scene;
  // One that has just fallen is on the other side from one that still stands.
  const [known, foe] = [side, other].map((it) => view.pieces.find(({ id }) => id === it.piece));
  const seat = known?.seat ?? (foe?.seat === "aliens" ? "marines" : "aliens");
  const role = attacks ? "attacks" : "defends";
  return (
    <Fighter
      {...{ seat, bonus, score }}
      dice={[...parried, ...dice]}
      spent={[...parried.keys()]}
      name={piece ? words.name(piece) : words.say("crusade-ui-object")}
      part={words.say(piece ? `ui-${role}` : "crusade-ui-armour")}
      end={!attacks}
    >
      {piece ? (
        <Portrait unit={unitOf(piece)} squad={known?.squad} size={56} />
      ) : (
        <span class="portrait">
          <Icon name="smash" size={40} />
        </span>
      )}
    </Fighter>
  );
}
