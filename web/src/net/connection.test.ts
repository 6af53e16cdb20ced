import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { connect, type LinkState, SILENCE_MS } from "./connection";

vi.mock("./keys", () => ({ keysFor: () => "key" }));

class Socket {
  static readonly OPEN = 1;
  static made: Socket[] = [];
  readyState = Socket.OPEN;
  sent: string[] = [];
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  constructor(readonly url: string) {
    Socket.made.push(this);
  }

  send(text: string) {
    this.sent.push(JSON.parse(text).type);
  }

  close() {
    this.readyState = 3;
  }
}

beforeEach(() => {
  Socket.made = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  vi.stubGlobal("location", { protocol: "https:", host: "hulk.example" });
});
afterEach(() => vi.useRealTimers());

function open() {
  const heard: (LinkState | string)[] = [];
  const onLink = (state: LinkState) => heard.push(state);
  const link = connect("game", { onLink, onReply: ({ type }) => heard.push(type) });
  return { link, heard, socket: Socket.made[0] as Socket };
}

test("a quiet link that answers its pings is kept", () => {
  const { heard, socket } = open();
  for (let pings = 1; pings < 4; pings++) {
    vi.advanceTimersByTime(SILENCE_MS);
    expect(socket.sent).toEqual(Array(pings).fill("ping"));
    socket.onmessage?.({ data: '{"type": "pong"}' });
  }
  expect([heard, Socket.made]).toEqual([[], [socket]]);
});

test("a link that dies in silence is announced and opened again", () => {
  const { link, heard } = open();
  vi.advanceTimersByTime(2 * SILENCE_MS);
  expect([heard, link.send({ type: "rematch" })]).toEqual([["lost"], false]);
  vi.advanceTimersByTime(1000);
  expect(link.send({ type: "rematch" })).toBe(true);
  expect(Socket.made[1]).toMatchObject({
    url: "wss://hulk.example/api/games/game/socket",
    sent: ["rematch"],
  });
});

test("a missing game, or one that was left, is not asked for again", () => {
  const { heard, socket } = open();
  socket.onclose?.({ code: 4404 });
  open().link.close();
  vi.advanceTimersByTime(10 * SILENCE_MS);
  expect([heard, Socket.made.length]).toEqual([["missing"], 2]);
});

test("an update's views are made whole, and no earlier view is changed", () => {
  const replies: unknown[] = [];
  connect("game", { onLink: () => {}, onReply: (reply) => replies.push(reply) });
  const view = { round: 1, pieces: [{ ap: 4 }, { ap: 4 }] };
  const snapshot = { type: "snapshot", status: { view } };
  const frames = [{ view: { pieces: { 1: { ap: [3] } } } }, { view: { round: [2] } }];
  for (const reply of [snapshot, { type: "update", frames, status: { view: {} } }]) {
    Socket.made[0]?.onmessage?.({ data: JSON.stringify(reply) });
  }
  const moved = { round: 1, pieces: [{ ap: 4 }, { ap: 3 }] };
  const later = { view: { ...moved, round: 2 } };
  expect(replies).toEqual([
    snapshot,
    { type: "update", frames: [{ view: moved }, later], status: later },
  ]);
});
