import type { Reply, Request } from "../protocol";
import { keysFor } from "./keys";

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

/** A game's socket, which reopens itself until it is closed. */
export function connect(game: string, listener: Listener): Link {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  let socket: WebSocket;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let delay = FIRST_RETRY_MS;

  function open(): void {
    const url = `${scheme}://${location.host}/api/games/${game}/socket`;
    // A socket can have no header of ours, and its address may end up in a proxy's log.
    socket = new WebSocket(url, ["voidwreck", keysFor(game)]);
    socket.onmessage = ({ data }) => {
      const reply: Reply = JSON.parse(data);
      if (reply.type !== "refused") delay = FIRST_RETRY_MS;
      listener.onReply(reply);
    };
    socket.onclose = ({ code }) => {
      if (code === NO_SUCH_GAME) return listener.onLink("missing");
      listener.onLink("lost");
      retry = setTimeout(open, delay);
      delay = Math.min(delay * 2, LAST_RETRY_MS);
    };
  }

  open();
  return {
    send(request) {
      if (socket.readyState !== WebSocket.OPEN) return false;
      socket.send(JSON.stringify(request));
      return true;
    },
    close() {
      clearTimeout(retry);
      socket.onmessage = null;
      socket.onclose = null;
      socket.close();
    },
  };
}
