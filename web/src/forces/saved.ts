/** Saved forces. The owner's are on the server; a guest's stay in their own browser. */

import { recall, remember } from "../app/memory";
import { noticeOf } from "../locale/words";
import { call, get, post, Refusal } from "../net/api";
import { LONGEST_NAME } from "../online/names";
import { identify, visitor } from "../online/visitor";
import type { SavedForce } from "../protocol";

type Kept = Partial<SavedForce> | null;

/** What this release cannot read is written back as it is. */
const kept = () => recall<Kept[]>("forces", []);
const without = (id: string) => kept().filter((force) => force?.id !== id);

const isForce = (it: Kept) => typeof it?.name === "string" && Array.isArray(it.payload);

/** A guess would put the owner's force where it is never looked for. */
async function isOwner(): Promise<boolean> {
  if (visitor.state.owner === null) await identify();
  const { owner, problem } = visitor.state;
  if (owner === null && problem) throw new Refusal(problem);
  return Boolean(owner);
}

export async function listForces<Payload>(): Promise<SavedForce<Payload>[]> {
  if (await isOwner()) return get("forces");
  const forces = kept().filter(isForce) as SavedForce<Payload>[];
  return forces.sort((one, other) => one.name.localeCompare(other.name));
}

export async function saveForce(force: Omit<SavedForce, "id">): Promise<void> {
  if (await isOwner()) return post("forces", force);
  const name = force.name.normalize().trim();
  if (!name) throw new Refusal(noticeOf("server-force-name", { most: LONGEST_NAME }));
  const id = `${force.rules} ${force.kind} ${name}`;
  const stored = remember("forces", [...without(id), { ...force, name, id }]);
  if (!stored) throw new Refusal(noticeOf("builder-not-kept"));
}

export async function deleteForce(id: string): Promise<void> {
  if (await isOwner()) await call(`forces/${id}`, { method: "DELETE" });
  else remember("forces", without(id));
}
