import type { ComponentChildren } from "preact";
import { Die } from "../art/Die";
import { offerLabel } from "../game/labels";
import { useWords } from "../locale";
import type { Offer } from "../protocol";
import { OfferButton } from "./Bar";
import { notesOf, termsOf, useCampaign } from "./context";
import { Likeness } from "./Tokens";

/** The questions that an encounter asks in its own scene. */
export const TOLD_PROMPTS = ["bearer", "identify", "fate", "parry", "psi"];

export function Answers() {
  const words = useWords();
  const { scene, crusade, asked, offers } = useCampaign();
  const { bout } = crusade;
  const foe = bout && (bout.attacker.piece === scene.prompt?.piece ? bout.defender : bout.attacker);
  const fates = offers("fate");
  const dice = [...new Set(fates.map((it) => termsOf(it).slice(0, 2).join(" ")))];
  return (
    <div class="answers" data-asked={asked}>
      <p>{words.say(`campaign-ask-${asked}`)}</p>
      {offers("choose").map((offer) => {
        const [piece = ""] = termsOf(offer);
        return (
          <Answer key={piece} offer={offer} name={words.name(piece)}>
            <Likeness piece={piece} size={44} /> <small>{words.name(piece)}</small>
          </Answer>
        );
      })}
      {offers("parry").map((offer) => {
        const value = foe?.dice[Number(termsOf(offer)[0]) - 1] ?? 0;
        return (
          <Answer
            key={offer.actions.join()}
            offer={offer}
            name={words.say("campaign-parry-die", { value })}
          >
            <Die value={value} tone="aliens" size={38} />
          </Answer>
        );
      })}
      {offers("psi").map((offer) => (
        <Answer
          key={offer.actions.join()}
          offer={offer}
          name={words.say("ui-psi", { count: Number(termsOf(offer)[0]) })}
        >
          <b>+{termsOf(offer)[0]}</b>
        </Answer>
      ))}
      {dice.map((die) => (
        <Fates key={die} offers={offers("fate", ...die.split(" "))} />
      ))}
      <div class="answers-end">
        {fates.length > 0 && <small>{offers("pass").map((it) => notesOf(words, it))}</small>}
        {[...offers("identify"), ...offers("pass")].map((offer) =>
          offer.kind === "pass" ? (
            <Answer key={offer.kind} offer={offer} name={offerLabel(words, offer, scene)} plain>
              {offerLabel(words, offer, scene)}
            </Answer>
          ) : (
            <OfferButton key={offer.kind} offer={offer} />
          ),
        )}
      </div>
    </div>
  );
}

/** The faces that one die could be turned to, gathered by what they would give. */
function Fates({ offers }: { offers: Offer[] }) {
  const words = useWords();
  const faceOf = (offer: Offer) => Number(termsOf(offer)[2]);
  const was = Number(offers[0]?.label?.args.was);
  const results = [...new Set(offers.map((offer) => notesOf(words, offer)))];
  return (
    <ul class="fates">
      {results.map((result) => (
        <li key={result}>
          {offers
            .filter((offer) => notesOf(words, offer) === result)
            .map((offer) => (
              <Answer
                key={offer.actions.join()}
                offer={offer}
                name={words.say("campaign-fate-die", { was, face: faceOf(offer) })}
              >
                <b>{faceOf(offer)}</b>
              </Answer>
            ))}
          <small class="fate-result">{result}</small>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  offer: Offer;
  name: string;
  /** It looks like any other button. */
  plain?: boolean;
  children: ComponentChildren;
}

function Answer({ offer, name, plain, children }: Props) {
  const words = useWords();
  const { take } = useCampaign();
  const odds = offer.odds ?? [];
  const facts = [
    name,
    ...(offer.notes ?? []).map((note) => words.tell(note)),
    ...odds.map(({ label, chance }) => `${words.say(`odds-${label}`)} ${words.percent(chance)}`),
  ].join(" · ");
  return (
    <button
      type="button"
      class={plain ? "button" : "reply"}
      data-offer={offer.actions.join()}
      title={facts}
      aria-label={facts}
      onClick={() => take(offer)}
    >
      {children}
      {odds[0] && <small>{words.percent(odds[0].chance)}</small>}
    </button>
  );
}
