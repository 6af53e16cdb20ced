import { beforeEach, expect, test, vi } from "vitest";
import FROZEN from "../../tests/records/frozen/browser-1.json";
import { begin, Draft, keptDraft, keptDrafts } from "./editor/drafts";
import { deleteForce, listForces, saveForce } from "./forces/saved";
import { keyring, keysFor } from "./net/keys";
import { visitor } from "./online/visitor";
import { readIn } from "./tutorial/progress";

vi.mock("./app/route", () => ({}));

const SQUAD = { name: "Mine", rules: "modern", kind: "squad", payload: ["terminator"] };

function store(kept: Record<string, unknown>) {
  const items = Object.entries(kept).map(([name, value]) => [name, JSON.stringify(value)]);
  const storage = Object.create({
    getItem: (name) => storage[name] ?? null,
    setItem: (name, text) => Object.assign(storage, { [name]: text }),
  });
  vi.stubGlobal("localStorage", Object.assign(storage, Object.fromEntries(items)));
  return storage;
}

const open = (key: string) => new Draft(key, keptDraft(key));

beforeEach(() => {
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
  visitor.set({ owner: false });
  store(FROZEN);
});

test("the keys, forces and drafts of the first release are read", async () => {
  const [[game, pass]] = Object.entries(FROZEN["voidwreck.passes"]);
  expect(keysFor(game).split(".")).toEqual([...FROZEN["voidwreck.keys"], pass]);
  expect(await listForces()).toEqual(FROZEN["voidwreck.forces"]);
  expect(readIn({ name: "blips" }, "8899aabbccddeeff")).toEqual(["blip"]);
  expect(keptDrafts().map(({ key }) => key)).toEqual(["ski00001", "mod00001", "cla00001"]);
  expect(keptDraft("mod00001")).toEqual(FROZEN["voidwreck.draft.mod00001"]);
});

test("only tokens are presented to the server", () => {
  store({ "voidwreck.keys": [7, "a b", "abc"], "voidwreck.passes": { game: {} } });
  expect([keyring(), keysFor("game"), keysFor("constructor")]).toEqual([["abc"], "abc", "abc"]);
});

test("a force that cannot be read is left out of the list, and left alone", async () => {
  const strange = [null, { id: "later", name: "Later", payload: { squads: [] } }];
  const storage = store({ "voidwreck.forces": strange });
  await saveForce(SQUAD);
  const [mine, ...others] = await listForces();
  expect([mine.name, others]).toEqual(["Mine", []]);
  await deleteForce(mine.id);
  expect(JSON.parse(storage["voidwreck.forces"])).toEqual(strange);
});

test("the owner's force goes to the server, though it had not yet said who the owner is", async () => {
  visitor.set({ owner: null });
  const fetch = vi.fn(async () => Response.json({ owner: true }));
  vi.stubGlobal("fetch", fetch);
  await saveForce(SQUAD);
  expect(fetch.mock.calls.map(([path]) => path)).toEqual(["/api/visitor", "/api/forces"]);
});

test("a slow save does not undo what was done to the draft after it was opened again", () => {
  const first = open("cla00001");
  const { document } = first.state;
  open("cla00001").change({ ...document, title: { en: "Later" } });
  first.savedAs(document, { name: "mine.toml", version: "1" });
  expect(keptDraft("cla00001")).toMatchObject({
    document: { title: { en: "Later" } },
    filed: { name: "mine.toml" },
    unsaved: true,
  });
});

test("a draft or a force that the browser will not store is said to be in danger", async () => {
  const storage = store({});
  Object.getPrototypeOf(storage).setItem = () => {
    throw new Error("Full");
  };
  const key = begin(FROZEN["voidwreck.draft.cla00001"].document, null, true);
  expect(open(key).state.fleeting).toBe(true);
  await expect(saveForce(SQUAD)).rejects.toThrow("builder-not-kept");
});
