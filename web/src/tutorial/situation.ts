/** What a script may ask about the game on screen. It picks among offers, and knows no rule. */

import { beside, FACINGS, floorOf } from "../board/geometry";
import { chanceOf } from "../locale/words";
import { isTurn } from "../play/choices";
import { kindOf } from "../play/events";
import type { Scene } from "../play/scene";
import type { Offer } from "../protocol";
import type { Args, Board, Facing, Piece, Square, View, ZoneRole } from "../view";

const least = <T>(list: T[], score: (it: T) => number): T | undefined =>
  list.toSorted((a, b) => score(a) - score(b))[0];

/** By the first of each one's odds, which is that of what the player wants. */
export const likeliest = (offers: Offer[]) =>
  least(offers, ({ odds }) => -chanceOf(odds?.[0]?.chance ?? "0"));

/** The steps from each square to the nearest goal, whatever stands in the way. */
function stepsTo(goals: Square[], floor: ReadonlySet<Square>): Map<Square, number> {
  const steps = new Map(goals.map((goal) => [goal, 0]));
  for (const [square, count] of steps) {
    for (const next of FACINGS.map((way) => beside(square, way))) {
      if (floor.has(next) && !steps.has(next)) steps.set(next, count + 1);
    }
  }
  return steps;
}

export class Situation {
  readonly view: View;
  readonly board: Board;
  /** The kind of question. */
  readonly asked: string | undefined;
  /** The selected piece. */
  readonly piece: Piece | undefined;
  /** Those that cost no command point and no extra action. */
  readonly offers: Offer[];

  constructor(readonly scene: Scene) {
    this.view = scene.status.view;
    this.board = this.view.board ?? scene.mission.board;
    this.asked = scene.prompt?.kind;
    this.piece = scene.subject;
    this.offers = scene.choices.offers.filter(({ cp, apart }) => !cp && !apart);
  }

  /** Whether the log has such an event. */
  saw(kind: string, args: Args = {}): boolean {
    const wanted = Object.entries(args);
    return this.scene.story.lines.some(
      ({ event }) => kindOf(event) === kind && wanted.every(([key, it]) => event.args[key] === it),
    );
  }

  get enemies(): Piece[] {
    const own = this.piece?.seat ?? this.scene.prompt?.seat;
    return this.view.pieces.filter(({ seat, square }) => seat !== own && square);
  }

  zone(role: ZoneRole): Square[] {
    return this.board.zones.flatMap(({ roles, squares }) => (roles.includes(role) ? squares : []));
  }

  offer(kind: string, fits: (offer: Offer) => unknown = Boolean): Offer | undefined {
    return this.offers.find((offer) => offer.kind === kind && fits(offer));
  }

  /** Even if it costs command points or an extra action. */
  dearOffer(kind: string): Offer | undefined {
    return this.scene.choices.offers.find((offer) => offer.kind === kind);
  }

  /** The likeliest attack of these kinds on one of the targets. */
  attack(kinds: string[], targets = this.enemies, offers = this.offers): Offer | undefined {
    const hits = ({ kind, square, piece, warnings }: Offer) =>
      kinds.includes(kind) &&
      !warnings?.length &&
      targets.some((it) => it.square === square || it.id === piece);
    return likeliest(offers.filter(hits));
  }

  turnTo(facing: Facing | undefined): Offer | undefined {
    return this.offers.find((offer) => isTurn(offer) && offer.facing === facing);
  }

  /** The way that leads from the selected piece to the goals. */
  wayTo(goals: Square[]): Facing | undefined {
    const [steps, from] = [stepsTo(goals, floorOf(this.board)), this.piece?.square];
    const far = (square: Square) => steps.get(square) ?? Infinity;
    return from ? FACINGS.find((way) => far(beside(from, way)) < far(from)) : undefined;
  }

  /** The walk that ends nearest to the goals, if any gets nearer. */
  walkTo(goals: Square[], fits: (offer: Offer) => unknown = Boolean): Offer | undefined {
    const steps = stepsTo(goals, floorOf(this.board));
    const far = (square?: Square | null) => steps.get(square ?? "") ?? Infinity;
    const nearer = this.offers.filter(
      (it) => it.kind === "walk" && far(it.square) < far(this.piece?.square) && fits(it),
    );
    return least(nearer, ({ square, ap }) => far(square) + ap / 100);
  }

  /** The closed door that bars the way to the goals. */
  doorTo(goals: Square[]): Offer | undefined {
    const steps = stepsTo(goals, floorOf(this.board));
    const far = (square?: Square | null) => steps.get(square ?? "") ?? Infinity;
    const bars = ({ square = "" }: Offer) =>
      this.view.doors[square] === "closed" && far(square) < far(this.piece?.square);
    return this.offer("door", bars);
  }

  headFor(goals: Square[]): Offer | undefined {
    return this.doorTo(goals) ?? this.walkTo(goals) ?? this.turnTo(this.wayTo(goals));
  }

  stepsFrom(goals: Square[]): number {
    return stepsTo(goals, floorOf(this.board)).get(this.piece?.square ?? "") ?? Infinity;
  }
}

export const squaresOf = (pieces: Piece[]): Square[] => pieces.flatMap((it) => it.square ?? []);
