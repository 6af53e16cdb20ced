/** One open game: what the server has said, and what the player has picked so far. */

import { type Speed, settings } from "../app/settings";
import { Store } from "../app/store";
import type { Spot } from "../board/types";
import type { Hint } from "../hints/hint";
import { connect, type Link, type LinkState } from "../net/connection";
import type { Company, Line, Lobby, SocialRequest } from "../online/types";
import type {
  Catalogue,
  GameCard,
  MissionCard,
  Offer,
  Payment,
  Profile,
  Prompt,
  Reply,
  Request,
  Status,
} from "../protocol";
import { hear } from "../sound/speaker";
import type { Notice, Seat } from "../view";
import { Guard } from "./guard";
import { type Picture, Playback } from "./playback";
import { Story } from "./story";

export type Inspection = Extract<Reply, { type: "inspection" }>;

export interface Table {
  game: GameCard;
  mission: MissionCard;
  catalogue: Catalogue;
  profiles: Record<string, Profile>;
  status: Status;
  /** When the status came, by `performance.now`. */
  received: number;
  picture: Picture;
  story: Story;
}

export interface Pointed {
  spot: Spot;
  rect: DOMRect | null;
  /** Tapped once: the preview stays, and a second tap acts. */
  pinned: boolean;
}

export interface State {
  link: LinkState;
  table: Table | null;
  /** The people at an online game, and what they have said. */
  company: Company | null;
  chat: Line[];
  /** In place of a table. */
  lobby: Lobby | null;
  /** The rematch to go on to. */
  sequel: string | null;
  /** The picture lags in a way that could mislead a click. */
  behind: boolean;
  /** A request is on its way, so no other may leave. */
  waiting: boolean;
  selected: string | null;
  payment: Payment;
  /** The latest received, which may be for an earlier decision or selection. */
  inspection: Inspection | null;
  /** The action being aimed, as `toolOf` names it. */
  tool: string | null;
  pointed: Pointed | null;
  /** The offer whose button is under the pointer. */
  hovered: Offer | null;
  /** An offer with warnings, awaiting a yes. */
  confirming: Offer | null;
  hint: Hint | null;
  notices: Notice[];
  peeking: Seat | null;
  /** The seat that has lifted the curtain. */
  unveiled: Seat | null;
}

export const STEP_MS: Record<Speed, number> = { normal: 150, fast: 65, off: 0 };

/** Quicker than anyone reacts: a press this soon after an animation was meant to skip it. */
const TOO_SOON_MS = 200;

/** Why the page's own inspections are refused when the game moves on under them. */
const OVERTAKEN = new Set(["server-stale", "server-over", "server-not-yours"]);

const NOTHING_IN_HAND = { tool: null, hovered: null, confirming: null, hint: null };

export class Session extends Store<State> {
  readonly guard = new Guard(() => this.catchUp());
  private readonly link: Link;
  private playback: Playback | null = null;
  /** The piece last selected in an action phase, to return to after an interruption. */
  private acting: { piece: string; turn: string } | null = null;
  /** The player, not the page, made the latest request, so any refusal is worth showing. */
  private asked = false;
  /** A piece that the player tried in vain to select. */
  private wondered: string | null = null;
  /** This tab, of all that the player has open, asked for the rematch. */
  private challenging = false;

  /** When an animation last ran out by itself. */
  private ranOut = Number.NEGATIVE_INFINITY;

  constructor(
    id: string,
    open = connect,
    /** The length of one step of an animation, in milliseconds. */
    private readonly pace = () => STEP_MS[settings.state.speed],
  ) {
    super({
      link: "connecting",
      table: null,
      company: null,
      chat: [],
      lobby: null,
      sequel: null,
      behind: false,
      waiting: false,
      selected: null,
      payment: "ap",
      inspection: null,
      pointed: null,
      notices: [],
      peeking: null,
      unveiled: null,
      ...NOTHING_IN_HAND,
    });
    this.link = open(id, {
      onReply: (reply) => this.receive(reply),
      onLink: (link) => this.set({ link, ...NOTHING_IN_HAND }),
    });
  }

  close(): void {
    this.playback?.stop();
    this.link.close();
  }

  /** Answers the pending decision, once. */
  decide(request: { type: "auto" | "undo" | "pass-turn" } | { type: "act"; actions: string[] }) {
    const { table, waiting } = this.state;
    if (!table || waiting || !this.send({ ...request, number: table.status.number })) return;
    this.set({ waiting: true, notices: [], pointed: null, ...NOTHING_IN_HAND });
  }

  send(request: Request): boolean {
    if (!this.guard.allow()) return false;
    this.asked = true;
    return this.link.send(request);
  }

  /** For what changes no game, and so needs no guard. */
  tell(request: SocialRequest): boolean {
    this.set({ notices: [] });
    this.challenging = request.type === "rematch";
    return this.link.send(request);
  }

  /** Selects a piece, or asks the server why it cannot be selected. */
  select(selected: string): void {
    const status = this.state.table?.status;
    if (!status?.prompt?.pieces.length) return;
    if (!status.prompt.pieces.includes(selected)) {
      this.wondered = selected;
      this.link.send({ type: "inspect", number: status.number, piece: selected, payment: "ap" });
      return;
    }
    this.set({ selected, payment: "ap", pointed: null, notices: [], ...NOTHING_IN_HAND });
    this.inspect();
  }

  pay(payment: Payment): void {
    this.set({ payment, hovered: null });
    this.inspect();
  }

  /** Skips any animation, and says whether the picture was misleading until now. */
  catchUp(): boolean {
    const misleading = this.state.behind || performance.now() - this.ranOut < TOO_SOON_MS;
    if (this.playback?.picture.playing) this.playback.skip();
    this.ranOut = Number.NEGATIVE_INFINITY;
    return misleading;
  }

  private receive(reply: Reply): void {
    switch (reply.type) {
      case "snapshot":
        this.start(reply);
        break;
      case "update":
        this.accept(reply.status);
        this.playback?.add(reply.frames, reply.status.view);
        break;
      case "inspection":
        if (reply.piece === this.state.selected) this.set({ inspection: reply });
        else if (reply.piece === this.wondered && reply.beyond)
          this.set({ notices: [reply.beyond] });
        break;
      case "company":
        this.set({ company: reply });
        break;
      case "chat":
        this.set({ chat: reply.all ? reply.lines : [...this.state.chat, ...reply.lines] });
        break;
      case "lobby":
        this.set({ link: "open", lobby: reply, table: null, notices: [] });
        break;
      case "rematch":
        if (this.challenging) this.set({ sequel: reply.id });
        break;
      case "refused":
        if (this.asked) this.set({ waiting: false, notices: [reply.reason] });
        else if (!OVERTAKEN.has(reply.reason.message)) this.set({ notices: [reply.reason] });
        this.asked = false;
    }
  }

  private start(snapshot: Extract<Reply, { type: "snapshot" }>) {
    const { game, mission, catalogue, log, status, notices } = snapshot;
    const profiles = catalogue as Record<string, Profile>;
    const story = new Story(log);
    this.playback?.stop();
    this.playback = new Playback(
      status.view,
      this.pace,
      (event) => {
        story.add(event);
        hear(event, this.playback?.picture.view ?? status.view);
      },
      () => this.draw(),
    );
    const { picture } = this.playback;
    const table = { game, mission, catalogue, profiles, status, received: 0, picture, story };
    this.set({ link: "open", table, lobby: null, notices, behind: false, inspection: null });
    this.accept(status, true);
  }

  private draw(): void {
    const { table, selected } = this.state;
    if (!table || !this.playback) return;
    const behind = !this.playback.onlyWalking(selected);
    const watched = this.state.behind && table.picture.view.turn !== table.status.prompt?.seat;
    if (watched && !behind) this.ranOut = performance.now();
    this.set({ table: { ...table, picture: this.playback.picture }, behind });
  }

  private accept(status: Status, afresh = false): void {
    const { table, unveiled } = this.state;
    if (!table) return;
    this.set({ table: { ...table, status, received: performance.now() } });
    if (!afresh && status.number === table.status.number) return;
    const { prompt } = status;
    this.asked = false;
    this.wondered = null;
    this.set({
      waiting: false,
      selected: prompt && this.selection(prompt, status),
      payment: "ap",
      pointed: this.state.pointed?.pinned ? null : this.state.pointed,
      unveiled: prompt?.secret && prompt.seat === unveiled ? unveiled : null,
      ...NOTHING_IN_HAND,
    });
    this.inspect();
  }

  private selection({ kind, piece, pieces }: Prompt, status: Status): string | null {
    const { acting } = this;
    // A second action is never taken for granted.
    const done = status.view.pieces.some((it) => it.id === acting?.piece && it.acted && !it.ap);
    const resumed = kind === "act" && !done && acting?.turn === turnOf(status);
    return resumed && pieces.includes(acting.piece) ? acting.piece : (piece ?? pieces[0] ?? null);
  }

  private inspect(): void {
    const { table, selected: piece, payment } = this.state;
    if (!piece || !table?.status.prompt?.pieces.includes(piece)) return;
    if (table.status.prompt.kind === "act") this.acting = { piece, turn: turnOf(table.status) };
    this.link.send({ type: "inspect", number: table.status.number, piece, payment });
  }
}

function turnOf({ view }: Status): string {
  return `${view.round} ${view.turn}`;
}
