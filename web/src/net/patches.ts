/** An update carries each view as its changes from the one before: see `server/patches.py`. */

import type { Reply } from "../protocol";
import type { View } from "../view";

type Path = (string | number)[];
type Change = [Path, unknown];

function put(into: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const copy = Array.isArray(into) ? [...into] : { ...(into as object) };
  return Object.assign(copy, { [key]: put(Reflect.get(copy, key), rest, value) });
}

/** Gives a function that makes the views of one socket's replies whole again, in order. */
export function restorer(): (reply: Reply) => Reply {
  let seen: unknown;
  function restore<Part extends { view: View }>(part: Part): Part {
    for (const [path, value] of part.view as unknown as Change[]) seen = put(seen, path, value);
    return { ...part, view: seen };
  }
  return (reply) => {
    if (reply.type === "snapshot") seen = reply.status.view;
    if (reply.type !== "update") return reply;
    return { ...reply, frames: reply.frames.map(restore), status: restore(reply.status) };
  };
}
