import { Icon } from "../art/Icon";
import { Commands } from "../game/Commands";
import { offerLabel } from "../game/labels";
import { PromptOrders } from "../game/Orders";
import { useWords } from "../locale";
import type { Words } from "../locale/words";
import { Waiting } from "../online/Waiting";
import type { Offer } from "../protocol";
import { RuleLink, Told } from "../widgets/Told";
import { useHand } from "./carry";
import { notesOf, termsOf, useCampaign } from "./context";
import type { Crusade } from "./view";

/** The offers that concern one counter or one of its members, with their icons. */
const CARE: Record<string, string> = {
  free: "dice",
  assist: "people",
  restore: "heal",
  identify: "prescience",
  purge: "trash",
};

/** What is being asked between battles, and the buttons that finish it. */
export function Bar() {
  const words = useWords();
  const { scene, asked, offers, replaying } = useCampaign();
  if (replaying) return null;
  const care = asked === "display" ? Object.keys(CARE).flatMap((kind) => offers(kind)) : [];
  return (
    <section
      class="bar"
      aria-label={words.say("ui-actions")}
      data-seat={scene.prompt?.seat ?? scene.view.decision?.seat}
    >
      <p role="status">
        <Question />
      </p>
      <div class="bar-offers">
        <PromptOrders />
        {care.map((offer) => (
          <OfferButton key={offer.actions.join()} offer={offer} />
        ))}
      </div>
      <Commands />
    </section>
  );
}

/** The ids of the messages that could say what to do, the most exact first. */
function advice(
  asked: string,
  { round, hive }: Crusade,
  has: (kind: string) => boolean,
  held: boolean,
) {
  const moving = asked === "display" || asked === "network";
  return [
    moving && held && "move",
    moving && !has("end") && "crowded",
    moving && round === 0 && `${asked}-setup`,
    asked === "breed" && ["end", "draw", "enlist"].some(has) && "brood",
    asked === "prepare" && hive?.map?.stage,
    asked,
  ].flatMap((it) => (it ? `campaign-ask-${it}` : []));
}

function Question() {
  const words = useWords();
  const { scene, crusade, offer } = useCampaign();
  const { held } = useHand();
  const { prompt, view } = scene;
  if (view.outcome) return <Told notice={view.outcome.reason} />;
  if (!prompt) return <Waiting />;
  const carrying = held !== null && Boolean(offer("shift", held));
  const id = advice(prompt.kind, crusade, (kind) => Boolean(offer(kind)), carrying).find((it) =>
    words.has(it),
  );
  if (!id) return <Told notice={prompt.notice} />;
  return (
    <>
      {words.say(id)}&nbsp;
      <RuleLink rule={prompt.notice.rule} />
    </>
  );
}

/** An offer in words, where its action says more than its kind. */
function wording(words: Words, offer: Offer): string | null {
  const [subject = "", second = "", third = ""] = termsOf(offer);
  const id = `campaign-offer-${offer.kind}`;
  return words.has(id) ? words.say(id, { subject, piece: subject, second, third }) : null;
}

export function OfferButton({ offer, primary }: { offer: Offer; primary?: boolean }) {
  const words = useWords();
  const { scene, take } = useCampaign();
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      data-offer={offer.actions.join()}
      title={notesOf(words, offer) || undefined}
      onClick={() => take(offer)}
    >
      {offer.kind in CARE && <Icon name={CARE[offer.kind] ?? ""} size="1.1em" />}
      {wording(words, offer) ?? offerLabel(words, offer, scene)}
      {offer.odds?.slice(0, 1).map(({ label, chance }) => (
        <small key={label} title={words.say(`odds-${label}`)}>
          {words.percent(chance)}
        </small>
      ))}
    </button>
  );
}
