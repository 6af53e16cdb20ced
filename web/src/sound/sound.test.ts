import { expect, test } from "vitest";
import { event, piece, view } from "../play/samples";
import type { Args } from "../view";
import { soundOf } from "./cues";
import { Mixer } from "./mixer";
import { type Sound, VOICES } from "./voices";

const SCENE = view([
  { ...piece("marine-1", "0,0"), seat: "marines" },
  { ...piece("scout-2", "1,0"), seat: "blue" },
  { ...piece("genestealer-1", "2,0"), seat: "aliens" },
  { ...piece("nob-1", "3,0"), seat: "enemy" },
]);

test.each<[string, Args, Sound | null]>([
  ["appeared", { piece: "blip-1", cause: "reinforce" }, "ping"],
  ["crusade-moved", { piece: "blip-1" }, "ping"],
  ["appeared", { piece: "genestealer-2", cause: "convert" }, "hiss"],
  ["moved", { piece: "marine-1" }, "step"],
  ["moved", { piece: "genestealer-1" }, null],
  ["skirmish-door", { state: "open" }, "door"],
  ["door", { state: "destroyed" }, "crash"],
  ["shot", { piece: "marine-1" }, "bolter"],
  ["shot", { piece: "terminator-assault-cannon-1" }, "cannon"],
  ["crusade-shot", { piece: "marine-1", weapon: "storm-bolter" }, "bolter"],
  ["crusade-shot", { piece: "marine-1", weapon: "lascannon" }, "beam"],
  ["crusade-fired", { piece: "warrior-1", weapon: "deathspitter" }, "spit"],
  ["skirmish-blasted", { weapon: "burna" }, "flame"],
  ["blasted", { cause: "storm-section" }, "psi"],
  ["blasted", { cause: "cyclone-frag" }, "blast"],
  ["flamed", {}, "flame"],
  ["skirmish-assault", { piece: "nob-1" }, "blow"],
  ["skirmish-killed", { piece: "scout-2" }, "fall"],
  ["killed", { piece: "genestealer-1" }, "shriek"],
  ["marked", { marker: "jammed" }, "jam"],
  ["marked", { marker: "overwatch" }, null],
  ["time-up", {}, "alarm"],
])("%s %o sounds as %s", (message, args, sound) => {
  expect(soundOf(event(message, args), SCENE)).toBe(sound);
});

const ALL = Object.keys(VOICES) as Sound[];

function mixed(moments: [time: number, ...sounds: Sound[]][]) {
  const played: { sound: Sound; at: number }[] = [];
  let now = 0;
  const mixer = new Mixer((sound, delay) => played.push({ sound, at: now + delay }));
  for (const [time, ...sounds] of moments) {
    now = time;
    mixer.mix(sounds, now);
  }
  return played;
}

test.each(ALL)("alone, %s is played at once", (sound) => {
  expect(mixed([[5, sound]])).toEqual([{ sound, at: 5 }]);
});

test("a whole turn at once is told by its three gravest sounds, in their order", () => {
  const turn: Sound[] = ["ping", "door", "bolter", "bolter", "shriek", "blow", "fall", "ping"];
  expect(mixed([[0, ...turn]])).toEqual([
    { sound: "bolter", at: 0 },
    { sound: "shriek", at: 0.12 },
    { sound: "fall", at: 0.24 },
  ]);
});

test("a blip's hurried walk is one ping", () => {
  expect(mixed([0, 0.065, 0.13, 0.2, 0.26, 0.33].map((time) => [time, "ping"]))).toHaveLength(1);
});

test("however fast the events, sounds keep apart and never lag behind the picture", () => {
  const loud = ALL.filter((sound) => sound !== "step");
  const played = mixed(loud.flatMap(() => loud).map((sound, index) => [index * 0.024, sound]));
  const gaps = played.slice(1).map(({ at }, index) => at - (played[index]?.at ?? 0));
  expect(played.length).toBeGreaterThan(20);
  expect(Math.min(...gaps)).toBeGreaterThan(0.119);
  expect(played.at(-1)?.at).toBeLessThan(loud.length ** 2 * 0.024 + 0.3);
});
