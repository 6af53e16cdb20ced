/** Saved forces. The owner's are on the server; a guest's stay in their own browser. */

import { recall, remember } from "../app/memory";
import { call, post, Refusal } from "../net/api";
import { LONGEST_NAME } from "../online/names";
import { visitor } from "../online/visitor";
import type { SavedForce } from "../protocol";

const kept = () => recall<SavedForce[]>("forces", []);
const without = (id: string) => kept().filter((force) => force.id !== id);

export async function listForces<Payload>(): Promise<SavedForce<Payload>[]> {
  if (visitor.state.owner) return (await call("forces")).json();
  return (kept() as SavedForce<Payload>[]).sort((one, other) => one.name.localeCompare(other.name));
}

export async function saveForce(force: Omit<SavedForce, "id">): Promise<void> {
  if (visitor.state.owner) return post("forces", force);
  const name = force.name.normalize().trim();
  if (!name) {
    throw new Refusal({ message: "server-force-name", args: { most: LONGEST_NAME }, rule: null });
  }
  const id = `${force.rules} ${force.kind} ${name}`;
  remember("forces", [...without(id), { ...force, name, id }]);
}

export async function deleteForce(id: string): Promise<void> {
  if (visitor.state.owner) await call(`forces/${id}`, { method: "DELETE" });
  else remember("forces", without(id));
}
