/** What the player's clicks and keys mean. */

import type { Spot } from "../board/types";
import { noticeOf } from "../locale/words";
import type { Offer } from "../protocol";
import type { Notice, Piece } from "../view";
import { sameSpot, toolOf } from "./choices";
import { obstacleAt, type Scene, sceneOf } from "./scene";
import type { Session } from "./session";

const OFF_TARGET = noticeOf("ui-off-target");

export class Intents {
  /** Where on the page the latest spot reported by the board is. */
  private touched: DOMRect | null = null;

  constructor(readonly session: Session) {}

  /** Read afresh each time: a press may have skipped ahead of what was last drawn. */
  private get scene(): Scene {
    const { state } = this.session;
    if (!state.table) throw new Error("No game is open yet");
    return sceneOf(state, state.table);
  }

  private get byTouch(): boolean {
    return ["touch", "pen"].includes(this.session.guard.pointer);
  }

  take(offer: Offer): void {
    const { ready, choices } = this.scene;
    if (!ready || !choices.has(offer)) return;
    if (!offer.warnings?.length) this.session.decide({ type: "act", actions: offer.actions });
    else if (this.session.guard.allow()) this.session.set({ confirming: offer });
  }

  /** The button of one offer. If it stands for a place or a piece, a first tap shows which. */
  choose(offer: Offer): void {
    const { choices, pointed } = this.scene;
    const piece = choices.view.pieces.find(({ id }) => id === offer.piece);
    const spot = (offer.entry || piece?.square || piece?.entry) && choices.spotOf(offer);
    const shown = spot && pointed?.pinned && sameSpot(pointed.spot, spot);
    if (spot && this.byTouch && !shown) this.pin(spot, null);
    else this.take(offer);
  }

  confirm(): void {
    const { confirming } = this.scene;
    if (confirming) this.session.decide({ type: "act", actions: confirming.actions });
  }

  explain(notice: Notice): void {
    this.session.set({ notices: [notice] });
  }

  point(spot: Spot | null, rect: DOMRect | null): void {
    this.touched = rect;
    const { pointed } = this.scene;
    if (pointed?.pinned && (this.byTouch || pointed.spot.edge)) return;
    this.session.set({ pointed: spot && { spot, rect, pinned: false } });
  }

  pick(spot: Spot): void {
    const scene = this.scene;
    const { prompt, choices, pointed, tool } = scene;
    if (!prompt || !this.session.guard.open) return;
    const offer = scene.ready ? choices.chosenAt(spot) : undefined;
    const other = this.selectableAt(spot);
    if (offer) {
      const previewed = pointed?.pinned && sameSpot(pointed.spot, spot);
      // A line has no room for a dial, so its facing is picked on the tip.
      const asks = this.byTouch || (spot.edge && offer.facings);
      if (asks && !previewed) this.pin(spot, this.touched);
      else this.take(offer);
    } else if (other) {
      this.session.select(other);
    } else if (scene.ready) {
      const own = spot.piece !== undefined && spot.piece === scene.selected;
      const beyond = tool ? OFF_TARGET : scene.inspection?.beyond;
      const reason = own ? null : (obstacleAt(scene, spot) ?? beyond);
      this.session.set({ notices: reason ? [reason] : [], pointed: this.byTouch ? null : pointed });
    }
  }

  /** The button or key of a kind of action that is done to something on the board. */
  use(name: string): void {
    const { choices, pointed, tool } = this.scene;
    const offers = choices.offers.filter((offer) => toolOf(offer) === name);
    const [only] = offers;
    const byKey = this.session.guard.pointer === "keyboard";
    const under = pointed && choices.at(pointed.spot).find((offer) => offers.includes(offer));
    const spot = only && offers.length === 1 && this.isObvious(only) && choices.spotOf(only);
    if (byKey && under && !choices.kind(under.kind).aim && !under.quiet) this.take(under);
    else if (spot && (!this.byTouch || tool === name)) this.take(only);
    else {
      this.session.set({ tool: tool === name ? null : name, notices: [], pointed: null });
      if (spot) this.pin(spot, null);
    }
  }

  /** Selects the next piece, preferring those that have not finished. */
  next(): void {
    const { prompt, selected, status } = this.scene;
    if (!prompt?.pieces.length) return;
    const after = prompt.pieces.indexOf(selected ?? "") + 1;
    const order = [...prompt.pieces.slice(after), ...prompt.pieces.slice(0, after)];
    const fresh = (id: string) =>
      id !== selected && status.view.pieces.some((piece) => piece.id === id && piece.ap > 0);
    this.session.select(order.find(fresh) ?? (order[0] as string));
  }

  cancel(): void {
    this.session.set({ tool: null, pointed: null, confirming: null, notices: [], hint: null });
  }

  unveil(): void {
    if (this.session.guard.allow()) this.session.set({ unveiled: this.scene.curtain });
  }

  private pin(spot: Spot, rect: DOMRect | null): void {
    this.session.set({ pointed: { spot, rect, pinned: true }, notices: [] });
  }

  /** A lone target needs no aiming, unless it is a far door or crate, which may not be meant. */
  private isObvious({ kind, square, odds, area }: Offer): boolean {
    const door = square !== undefined && this.scene.status.view.doors[square] === "closed";
    const thing = door || odds?.[0]?.label === "destroy";
    const { aim, ranged } = this.scene.choices.kind(kind);
    return aim !== "deliberate" && !((thing || area) && ranged);
  }

  /** Clicks on an entry area go through its occupants in turn. */
  private selectableAt({ piece, square, entry }: Spot): string | undefined {
    const { prompt, selected, status } = this.scene;
    const friend = ({ id, seat }: Piece) =>
      prompt?.pieces.includes(id) || (id === piece && seat === prompt?.seat);
    const here = status.view.pieces
      .filter((it) =>
        piece ? it.id === piece : square ? it.square === square : it.entry === entry,
      )
      .filter(friend)
      .map(({ id }) => id);
    const next = here[(here.indexOf(selected ?? "") + 1) % here.length];
    return next === selected ? undefined : next;
  }
}
