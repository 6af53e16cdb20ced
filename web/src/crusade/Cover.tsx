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

const NAMED_BY_GOAL: Record<string, string> = { cortex: "energy-cortex", "air-vents": "air-vent" };

/** An assault has no map until it is explored, so a hand of cards stands for it. */
export default function Cover({ mission }: { mission: MissionCard }) {
  const random = seeded(mission.id);
  const pick = (cards: string[]) => cards[Math.floor(random() * cards.length)] ?? null;
  const named = NAMED_BY_GOAL[mission.goals[0]?.kind ?? ""];
  return (
    <span class="card-fan">
      {[null, pick(OBJECTIVES), named ?? pick([...ENCOUNTERS, ...OBJECTIVES])].map(
        (card, index) => (
          <span key={index}>
            <CardArt card={card} />
          </span>
        ),
      )}
    </span>
  );
}
