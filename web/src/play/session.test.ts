import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Listener } from "../net/connection";
import type { GameCard, MissionCard, Request, Status } from "../protocol";
import { Intents } from "./intents";
import { event, offer, piece, status, view } from "./samples";
import { sceneOf } from "./scene";
import { Session, type Table } from "./session";

vi.mock("../app/settings", () => ({ settings: { state: { speed: "normal" } } }));
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const squad = view([piece("marine-2", "1,1"), piece("marine-3", "1,2")]);

function open(first: Status, aliens = "solo") {
  const sent: Request[] = [];
  let server: Listener | undefined;
  const session = new Session("game", (_, listener) => {
    server = listener;
    return { send: (request) => sent.push(request) > 0, close() {} };
  });
  const { onReply: reply } = server as Listener;
  const game = { seats: { marines: "human", aliens } } as unknown as GameCard;
  const mission = { seats: ["marines", "aliens"] } as MissionCard;
  reply({ type: "snapshot", game, mission, catalogue: {}, log: [], status: first, notices: [] });
  const scene = () => sceneOf(session.state, session.state.table as Table);
  const inspected = (number: number, id: string, offers = [offer("walk", { square: "2,1" })]) =>
    reply({
      type: "inspection",
      number,
      piece: id,
      payment: "ap",
      payments: [],
      offers,
      unavailable: [],
      beyond: null,
    });
  const acts = () => sent.filter(({ type }) => type !== "inspect");
  return { session, intents: new Intents(session), reply, scene, inspected, acts };
}

test("only one answer leaves for a decision, until it is refused", () => {
  const { session, reply, acts } = open(status(1, squad));
  session.decide({ type: "auto" });
  session.decide({ type: "auto" });
  expect(acts()).toHaveLength(1);
  reply({ type: "refused", reason: event("server-stale") });
  expect(session.state).toMatchObject({ waiting: false, notices: [{ message: "server-stale" }] });
});

test("a failure is shown though nobody asked, but not an inspection that came too late", () => {
  const { session, reply } = open(status(1, squad));
  reply({ type: "refused", reason: event("server-stale") });
  expect(session.state.notices).toEqual([]);
  reply({ type: "refused", reason: event("server-computer-failed") });
  expect(session.state.notices).toMatchObject([{ message: "server-computer-failed" }]);
});

test("offers from an earlier decision or another piece are never taken", () => {
  const { session, intents, reply, inspected, acts } = open(status(1, squad));
  inspected(1, "marine-2");
  session.select("marine-3");
  intents.pick({ square: "2,1" });
  inspected(1, "marine-3");
  reply({ type: "update", frames: [], status: status(2, squad) });
  intents.pick({ square: "2,1" });
  expect(acts()).toEqual([]);
  inspected(2, "marine-3");
  intents.pick({ square: "2,1" });
  expect(acts()).toEqual([{ type: "act", number: 2, actions: ["walk 2,1"] }]);
});

test("a warning holds an offer back until it is confirmed", () => {
  const { intents, inspected, acts } = open(status(1, squad));
  inspected(1, "marine-2", [offer("walk", { square: "2,1", warnings: [event("warn-loses")] })]);
  intents.pick({ square: "2,1" });
  expect(acts()).toEqual([]);
  intents.confirm();
  expect(acts()).toHaveLength(1);
});

test("a piece's own walk does not hold up the next click, but an enemy's does", () => {
  const { session, reply } = open(status(1, squad));
  const walk = (id: string, number: number) => {
    const frame = { events: [event("moved", { piece: id, square: "2,1" })], view: squad };
    reply({ type: "update", frames: [frame, frame, frame], status: status(number, squad) });
  };
  walk("marine-2", 2);
  expect(session.catchUp()).toBe(false);
  walk("blip-1", 3);
  expect(session.catchUp()).toBe(true);
  expect(session.catchUp()).toBe(false);
});

test("secrets show from the lifting of the curtain until the secret questions end", () => {
  const own = view([], { seat: "aliens" });
  const asking = (number: number, secret: boolean) => ({
    ...status(number, squad, { seat: "aliens", secret }),
    peek: { aliens: own },
  });
  const { intents, reply, scene } = open(asking(1, true), "human");
  expect(scene()).toMatchObject({ curtain: "aliens", prompt: null, view: squad });
  intents.unveil();
  reply({ type: "update", frames: [], status: asking(2, true) });
  expect(scene()).toMatchObject({ curtain: null, view: own });
  reply({ type: "update", frames: [], status: asking(3, false) });
  expect(scene()).toMatchObject({ curtain: null, view: squad });
});

test("a press just as the other side's turn runs out was meant to skip it", () => {
  const { session, reply } = open(status(1, squad));
  const theirs = { ...squad, turn: "aliens" };
  const frame = { events: [event("moved", { piece: "blip-1", square: "2,1" })], view: theirs };
  for (const [number, delay] of [
    [2, 0],
    [3, 300],
  ] as const) {
    reply({ type: "update", frames: [frame, frame], status: status(number, squad) });
    vi.runAllTimers();
    vi.advanceTimersByTime(delay);
    expect(session.catchUp()).toBe(delay === 0);
  }
});
