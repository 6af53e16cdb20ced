import type { Reply, Request } from "../protocol";
import { keysFor } from "./keys";
import { restorer } from "./restorer";

export type LinkState = "connecting" | "open" | "lost" | "missing";

export interface Link {
  /** False if the request could not leave. It is never kept for later, when it would be stale. */
  send(request: Request): boolean;
  close(): void;
}

export interface Listener {
  onReply(reply: Reply): void;
  onLink(state: LinkState): void;
}

const NO_SUCH_GAME = 4404;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
/** After this much silence the server is pinged, and after as much again it is taken for lost. */
export const SILENCE_MS = 15_000;

/** A game's socket, which reopens itself until it is closed. */
export function connect(game: string, listener: Listener): Link {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  let socket: WebSocket;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let delay = FIRST_RETRY_MS;

  function later(job: () => void, ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(job, ms);
  }

  function open(): void {
    const url = `${scheme}://${location.host}/api/games/${game}/socket`;
    // A socket can have no header of ours, and its address may end up in a proxy's log.
    socket = new WebSocket(url, ["voidwreck", keysFor(game)]);
    const restore = restorer();
    socket.onmessage = ({ data }) => {
      const reply: Reply | { type: "pong" } = JSON.parse(data);
      later(probe, SILENCE_MS);
      if (reply.type !== "refused") delay = FIRST_RETRY_MS;
      if (reply.type !== "pong") listener.onReply(restore(reply));
    };
    socket.onclose = ({ code }) => {
      if (code !== NO_SUCH_GAME) return reopen();
      close();
      listener.onLink("missing");
    };
    later(probe, SILENCE_MS);
  }

  /** A link that dies as a phone sleeps or changes network is never reported closed. */
  function probe(): void {
    send({ type: "ping" });
    later(reopen, SILENCE_MS);
  }

  function reopen(): void {
    close();
    listener.onLink("lost");
    later(open, delay);
    delay = Math.min(delay * 2, LAST_RETRY_MS);
  }

  function send(request: Request | { type: "ping" }): boolean {
    if (socket.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(request));
    return true;
  }

  function close(): void {
    clearTimeout(timer);
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
  }

  open();
  return { send, close };
}
