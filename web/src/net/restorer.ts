import type { Reply } from "../protocol";
import type { View } from "../view";
import { type Change, changed } from "./changes";

/** An update carries each view as its change from the last. This makes one socket's whole again. */
export function restorer(): (reply: Reply) => Reply {
  let seen: unknown;
  function restore<Part extends { view: View }>(part: Part): Part {
    seen = changed(seen, part.view as unknown as Change);
    return { ...part, view: seen };
  }
  return (reply) => {
    if (reply.type === "snapshot") seen = reply.status.view;
    if (reply.type !== "update") return reply;
    return { ...reply, frames: reply.frames.map(restore), status: restore(reply.status) };
  };
}
