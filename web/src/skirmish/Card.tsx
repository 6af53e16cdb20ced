import { Portrait } from "../art/Portrait";
import { usePlay } from "../game/context";
import { useWords } from "../locale";
import type { Piece } from "../view";
import { catalogueOf, pieceFacts, rivalOf, troubleWith } from "./facts";
import { Figures, Kit } from "./Profile";

/** A model's profile and weapons, and how it stands. */
export function Card({ piece }: { piece: Piece }) {
  const words = useWords();
  const { scene } = usePlay();
  const { id, seat, stats, quarry, weapons = [], gear = [] } = piece;
  if (!stats) return null;
  const facts = [
    ...pieceFacts(words, piece),
    quarry && words.say("skirmish-run-by", { seat: rivalOf(quarry) }),
    piece.used?.includes("parry") && words.say("skirmish-has-parried"),
  ];
  return (
    <article class="model-card" data-seat={seat} data-card={id}>
      <header>
        <Portrait {...piece} size={48} />
        <p>
          <strong>{words.name(id)}</strong>
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </p>
      </header>
      <Figures stats={stats} />
      <Kit
        stats={stats}
        weapons={weapons}
        gear={gear}
        catalogue={catalogueOf(scene)}
        trouble={(item) => troubleWith(words, piece, item)}
      />
    </article>
  );
}
