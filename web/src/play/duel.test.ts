import { expect, test } from "vitest";
import { fight, resume } from "./duel";
import { event, piece, view } from "./samples";

const [MARINE, ALIEN] = ["sergeant-sword-1", "genestealer-4"];
const before = view([piece(MARINE, "1,1", { squad: 2 }), piece(ALIEN, "2,1")]);
const fighter = (id: string) => ({ piece: id, dice: [], bonus: 0, score: null });
const pending = {
  ...before,
  assault: { attacker: ALIEN, parried: [1], marine: fighter(MARINE), alien: fighter(ALIEN) },
};

function melee(step: string, marine: number, alien: number, ...dice: number[][]) {
  const args = { piece: MARINE, other: ALIEN, attacker: ALIEN, bonus: 1, against: 0 };
  return event(`melee-${step}`, { ...args, marine, alien }, dice);
}

const rolled = fight(null, melee("rolled", 3, 6, [2, 6, 4], [2]), before);

test("the attacker's dice come first, whichever side that is", () => {
  expect(rolled).toMatchObject({
    marine: { dice: [2], bonus: 1, score: 3, squad: 2, spent: [] },
    alien: { dice: [2, 6, 4], score: 6, spent: [] },
  });
});

test("dice rolled again stay in sight beside their successors", () => {
  const parried = fight(rolled, melee("parried", 3, 4, [1]), pending);
  expect(fight(parried, melee("guarded", 6, 4, [5]), pending)).toMatchObject({
    marine: { dice: [2, 5], spent: [0], score: 6 },
    alien: { dice: [2, 6, 4, 1], spent: [1], score: 4 },
  });
});

test("a result stays until the next roll, and the next fight starts afresh", () => {
  const over = resume(fight(rolled, event("assault"), before), before);
  expect(fight(over, event("killed"), before)?.over).toBe(true);
  expect(fight(over, event("shot", {}, [[6, 1]]), before)).toBeNull();
  expect(fight(over, melee("rolled", 2, 1, [1, 1, 1], [1]), before)).toMatchObject({
    number: 2,
    marine: { dice: [1] },
  });
});

test("a fight that ends before its dice leaves no panel", () => {
  const waiting = resume(null, pending);
  expect(waiting?.marine.dice).toEqual([]);
  expect(resume(waiting, before)).toBeNull();
});
