import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { OfferButton } from "./Bar";
import "./company.css";
import { useCampaign } from "./context";
import { Objectives } from "./Gauges";
import { Lineup, Profiles } from "./Profile";
import { BlipToken, blipLetter, Likeness, squadName } from "./Tokens";
import type { Blip, Counter, Trooper } from "./view";

/** The roster: every Marine counter, and for the Tyranid player every blip. */
export function Company() {
  const words = useWords();
  const { counters, captives, hive, restorations } = useCampaign().crusade;
  const boxes = [...new Set(hive?.blips.map(({ box }) => box))];
  return (
    <div class="company">
      {restorations > 0 && (
        <p class="company-note">{words.say("campaign-restorations", { count: restorations })}</p>
      )}
      {counters.map((counter) => (
        <SquadSheet key={counter.id} counter={counter} full />
      ))}
      {captives.length > 0 && (
        <article class="dossier" data-seat="marines">
          <h2>{words.say("campaign-captives")}</h2>
          <ul>
            {captives.map((trooper) => (
              <Member key={trooper.id} trooper={trooper} full />
            ))}
          </ul>
        </article>
      )}
      {boxes.length > 0 && (
        <article class="dossier" data-seat="aliens">
          <h2>{words.say("campaign-swarm")}</h2>
          {boxes.map((box) => (
            <div key={box} class="dossier-blips">
              <small>{words.say(`box-${box}`)}</small>
              {hive?.blips
                .filter((blip) => blip.box === box)
                .map((blip) => (
                  <BlipToken key={blip.id} blip={blip} />
                ))}
            </div>
          ))}
        </article>
      )}
      <article class="dossier">
        <Objectives full />
      </article>
    </div>
  );
}

/** `full` spells out each affliction and artefact, and adds the offers that concern the squad. */
export function SquadSheet({ counter, full = false }: { counter: Counter; full?: boolean }) {
  const words = useWords();
  const { offers } = useCampaign();
  const { id, box, members, strength, imprisoned } = counter;
  const lost = strength - members.filter(({ stranger }) => !stranger).length;
  const facts = [
    words.say(box ? `box-${box}` : "campaign-squad-lost"),
    imprisoned && words.say("campaign-imprisoned"),
  ];
  return (
    <article class="dossier" data-seat="marines" data-counter={id} data-lost={!box}>
      <h2>{squadName(words, counter)}</h2>
      <p class="dossier-facts">
        {facts.filter(Boolean).join(" · ")}
        {lost > 0 && <span class="warning">{words.say("campaign-losses", { count: lost })}</span>}
      </p>
      <ul>
        {members.map((trooper) => (
          <Member key={trooper.id} trooper={trooper} full={full} />
        ))}
      </ul>
      {full && members.length > 0 && (
        <details>
          <summary>{words.say("campaign-profiles")}</summary>
          <Profiles units={members.map(({ unit }) => unit)} />
        </details>
      )}
      {full &&
        ["free", "assist", "restore"]
          .flatMap((kind) => offers(kind, id))
          .map((offer) => <OfferButton key={offer.kind} offer={offer} />)}
    </article>
  );
}

function Member({ trooper, full }: { trooper: Trooper; full: boolean }) {
  const words = useWords();
  const { offers } = useCampaign();
  const { id, conditions, artefacts, fate, psi, stranger } = trooper;
  const marks = [
    ...conditions.map((it) => ({ message: `condition-${it}`, icon: "warning" })),
    ...artefacts.map((it) => ({ message: `artefact-${it ?? "unknown"}`, icon: "prescience" })),
  ];
  return (
    <li class="trooper" data-member={id}>
      <Likeness piece={id} size={full ? 40 : 30} />
      <div>
        <p>
          {words.name(id)}
          {stranger && <small>{words.say("card-stranger")}</small>}
          {fate > 0 && (
            <small class="fate">{words.say("campaign-fate-points", { count: fate })}</small>
          )}
          {psi > 0 && <small class="psi">{words.say("ui-psi", { count: psi })}</small>}
        </p>
        {marks.map(({ message, icon }, index) => (
          <p key={index} class="trooper-mark" data-mark={icon} title={words.say(`${message}-text`)}>
            <Icon name={icon} size="1em" /> <b>{words.say(message)}</b>{" "}
            {full && words.say(`${message}-text`)}
          </p>
        ))}
        {full &&
          ["identify", "purge"]
            .flatMap((kind) => offers(kind, id))
            .map((offer) => <OfferButton key={offer.actions.join()} offer={offer} />)}
      </div>
    </li>
  );
}

export function BlipSheet({ blip: { id, box, models, teleports } }: { blip: Blip }) {
  const words = useWords();
  return (
    <article class="dossier" data-seat="aliens">
      <h2>
        {words.say("unit-blip")} {blipLetter(id)}
      </h2>
      <p class="dossier-facts">
        {words.say(`box-${box}`)} · {words.say(teleports ? "campaign-teleports" : "campaign-walks")}
      </p>
      <Lineup units={models} seat="aliens" />
      <Profiles units={models} />
    </article>
  );
}
