/** Lays the server's offers out on the board, and finds the ones meant by a click. */

import type { Mark, Preview, Spot, Tone } from "../board/types";
import type { Offer } from "../protocol";
import type { Piece, Square, View } from "../view";
import type { Kind, Kinds } from "./kinds";

/** Kinds without a rank of their own come after all those with one. */
const UNRANKED = 50;

/** Offers that share this name share a button. */
export function toolOf({ kind, label }: Offer): string {
  return [kind, ...Object.values(label?.args ?? {})].join(" ");
}

export const kindOfTool = (tool: string): string => tool.split(" ")[0] ?? tool;

export function isTurn(offer: Offer): boolean {
  return offer.facing !== undefined && !offer.square && !offer.entry && !offer.piece && !offer.edge;
}

export function sameSpot(a: Spot, b: Spot): boolean {
  if (a.edge || b.edge) return String(a.edge) === String(b.edge);
  if (a.facing || b.facing) return a.facing === b.facing && a.at === b.at;
  return (["square", "entry", "piece"] as const).some((key) => a[key] && a[key] === b[key]);
}

/** The offers open to one piece, or the answers to one question. */
export class Choices {
  constructor(
    readonly offers: Offer[],
    readonly view: View,
    /** The piece that would act. */
    readonly subject: Piece | undefined,
    /** The one kind of action being aimed, if any. */
    readonly tool: string | null,
    private readonly kinds: Kinds,
  ) {}

  /** By its own name, or that of one of its buttons. */
  kind(name: string): Kind {
    return this.kinds[kindOfTool(name)] ?? {};
  }

  has(offer: Offer): boolean {
    return this.offers.some((it) => it === offer || it.facings?.includes(offer));
  }

  /** Null for an offer that is only a button. */
  spotOf(offer: Offer): Spot | null {
    if (offer.edge) return { edge: offer.edge };
    if (offer.square) return { square: offer.square };
    if (offer.entry) return { entry: offer.entry };
    if (isTurn(offer)) {
      return this.subject?.square ? { facing: offer.facing, at: this.subject.square } : null;
    }
    return offer.piece ? { piece: offer.piece } : null;
  }

  /** Everything that could be done there, safest first. */
  at(spot: Spot): Offer[] {
    const ending = this.endings(spot.at).find(({ facing }) => facing === spot.facing);
    if (ending) return [ending];
    const occupant = this.view.pieces.find(({ square }) => square && square === spot.square);
    const whole = { ...spot, piece: spot.piece ?? occupant?.id };
    return this.offers
      .filter((offer) => {
        const own = this.spotOf(offer);
        return own && sameSpot(own, whole);
      })
      .sort((a, b) => this.rank(a) - this.rank(b));
  }

  /** What a click there does. */
  chosenAt(spot: Spot): Offer | undefined {
    return this.at(spot).find((offer) => this.inHand(offer));
  }

  /** A walk that is pointed at gets a dial, if it can end facing more than one way. */
  marks(pointed: Spot = {}): Mark[] {
    const marks = new Map<string, Mark>();
    for (const offer of this.endings(pointed.at ?? pointed.square)) {
      const spot = { facing: offer.facing, at: offer.square };
      marks.set(JSON.stringify(spot), { spot, tone: this.tone(offer), cp: offer.cp });
    }
    const shown = this.offers.filter((offer) => this.inHand(offer));
    for (const offer of shown.sort((a, b) => this.rank(a) - this.rank(b))) {
      const spot = this.spotOf(offer);
      const key = JSON.stringify(spot);
      if (!spot || marks.has(key)) continue;
      // Every square that a flamer can hit costs the same, which its button already says.
      const price = offer.apart ? { cp: offer.ap } : { ap: offer.ap, cp: offer.cp };
      const cost = offer.area ? {} : price;
      marks.set(key, { spot, tone: this.tone(offer), ...cost });
    }
    return [...marks.values()];
  }

  preview(offer: Offer): Preview {
    const { path, facing, sees, area, edge } = offer;
    const { aim, arrives, prone, icon = offer.kind } = this.kind(offer.kind);
    const placed = this.tone(offer) === "place" && !aim;
    const end = placed || arrives ? offer.square : path?.at(-1);
    const square = isTurn(offer) ? this.subject?.square : end;
    const danger = Boolean(offer.warnings?.length);
    return {
      piece: (placed && offer.square && offer.piece) || this.subject?.id,
      edge,
      prone,
      path,
      square: square ?? undefined,
      facing,
      sees,
      area,
      emblem: offer.emblem ?? (offer.kind === "self-destruct" ? undefined : icon),
      danger,
    };
  }

  private rank(offer: Offer): number {
    const { rank, aim } = this.kind(offer.kind);
    return rank ?? UNRANKED + Number(Boolean(aim));
  }

  private tone(offer: Offer): Tone {
    const { tone } = this.kind(offer.kind);
    if (tone === "target" || tone === "use") return tone;
    if (offer.cp > 0 || offer.apart) return "command";
    return tone ?? (offer.path || isTurn(offer) ? "move" : "place");
  }

  private endings(square: Square | undefined): Offer[] {
    const walk = this.offers.find((it) => square && it.square === square && it.facings?.length);
    return walk?.facings && this.inHand(walk) ? [walk, ...walk.facings] : [];
  }

  private inHand(offer: Offer): boolean {
    return this.tool ? toolOf(offer) === this.tool : !this.kind(offer.kind).aim && !offer.quiet;
  }
}
