import { CardArt } from "../art/cards/CardArt";
import { seeded } from "../art/seeded";
import type { MissionCard } from "../protocol";
import "./cover.css";

const ENCOUNTERS = ["ambush", "trap", "stranger", "artefact", "duct"];
const OBJECTIVES = [
  "energy-cortex",
  "sensory-cluster",
  "respiratory-vent",
  "hive-mind-synapse",
  "teleporter-nexus",
  "dermal-sphincter",
];

/** An assault has no map until it is explored, so a hand of cards stands for it. */
export default function Cover({ mission }: { mission: MissionCard }) {
  const random = seeded(mission.id);
  const pick = (cards: string[]) => cards[Math.floor(random() * cards.length)] ?? null;
  // A goal that names its objective shows that one.
  const named = OBJECTIVES.find((card) =>
    mission.goals.some(({ kind }) => kind.includes(card.split("-").at(-1) ?? card)),
  );
  return (
    <span class="card-fan">
      {[null, pick(ENCOUNTERS), named ?? pick(OBJECTIVES)].map((card) => (
        <span key={card}>
          <CardArt card={card} />
        </span>
      ))}
    </span>
  );
}
