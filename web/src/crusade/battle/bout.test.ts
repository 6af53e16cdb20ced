import { expect, test } from "vitest";
import { event } from "../../play/samples";
import { boutOf } from "./bout";

const story = { piece: "scout-1", target: "warrior-2", score: 10, against: 13 };
const blows = event("crusade-blows", { ...story, faces: ["9", "4 11"] }, [[9], [4, 11]]);
const parried = event("crusade-parried", { target: "warrior-2", was: 11, face: 2 }, [[2]]);
const verdict = event("crusade-assault", { result: "win" });

test("a parry replaces the die that it names, and the score follows", () => {
  expect(boutOf([blows, parried])).toMatchObject({
    attacker: { dice: [9], bonus: 1, score: 10, parried: [] },
    defender: { dice: [4, 2], bonus: 2, score: 6, parried: [11] },
    over: false,
  });
});

test("a finished fight outlasts a reaction roll, but not a shot", () => {
  expect(boutOf([blows, verdict, event("crusade-reaction", {}, [[3]])])?.over).toBe(true);
  expect(boutOf([blows, verdict, event("crusade-shot", {}, [[3]])])).toBeNull();
});
