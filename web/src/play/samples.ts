/** Small positions for the tests of this folder. */

import type { Offer, Prompt, Status } from "../protocol";
import type { Args, GameEvent, Piece, View } from "../view";
import { passing } from "./reduce";

export function piece(id: string, square: string | null, rest: Partial<Piece> = {}): Piece {
  return { ...passing(id), square, facing: "east", ap: 4, ...rest };
}

export function view(pieces: Piece[], rest: Partial<View> = {}): View {
  return {
    seat: "marines",
    round: 1,
    turn: "marines",
    phase: "action",
    pieces,
    doors: {},
    flames: [],
    seen: [],
    burnt: [],
    objects: [],
    command: { spent: 0, drawn: 3 },
    goals: [],
    time_limit: null,
    decision: null,
    outcome: null,
    ...rest,
  };
}

export function event(message: string, args: Args = {}, dice: number[][] = []): GameEvent {
  return { message, args, dice, rule: null };
}

export function offer(kind: string, rest: Partial<Offer> = {}): Offer {
  return { kind, actions: [`${kind} ${rest.square ?? ""}`.trim()], ap: 1, cp: 0, ...rest };
}

export function status(number: number, now: View, asked: Partial<Prompt> = {}): Status {
  const prompt: Prompt = {
    seat: "marines",
    kind: "act",
    notice: event("ask-act"),
    pieces: now.pieces.map(({ id }) => id),
    piece: null,
    threat: null,
    offers: [offer("end")],
    chore: false,
    secret: false,
    ...asked,
  };
  return { number, view: now, peek: {}, prompt, undo: false, inputs: [], orders: {}, clock: null };
}
