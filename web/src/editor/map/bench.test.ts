import { describe, expect, test } from "vitest";
import { seeded } from "../../art/seeded";
import { isHulk, type MissionDocument, plansOf } from "../document";
import { BLANK, BUNDLED, findingsOf, Hand, TILES } from "./bench.fixture";
import { readChart, sectionsOf } from "./chart";
import { copy, duplicate, holdClip } from "./clipboard";
import { ON_LEVEL, ON_SELECTION } from "./commands";
import { pickBottom, pickCabin, pickWires } from "./errands";
import { finish } from "./gestures";
import { nudge, recut, selectAll, turn } from "./held";
import { plotOf } from "./plot";
import { inReadingOrder, tautened } from "./shapes";
import { tileFinder, tilesUsed } from "./tiles";
import { writeChart } from "./writing";

/** Those that ask the checker wait for Python to start. */
const PATIENT = { timeout: 60_000 };

const blank = (rules: string) => new Hand({ ...BLANK[rules], title: { en: "Trial" } });
const tilesOf = ({ bench }: Hand) => sectionsOf(bench.chart).map((it) => tileFinder(TILES)(it)?.id);
const problemsOf = (documents: MissionDocument[]) =>
  findingsOf(documents).map((all) => all.filter(({ mild }) => !mild).map(({ message }) => message));

/** Does something to the whole of each level. */
function everywhere(hand: Hand, act: () => void): void {
  for (let level = 0; level < hand.bench.chart.levels; level++) {
    hand.bench.goTo(level);
    selectAll(hand.bench);
    act();
  }
}

describe("the bundled missions", () => {
  test("are of all three rule sets", () => {
    const rules = new Set(Object.values(BUNDLED).map((it) => it.rules));
    expect([...rules].sort()).toEqual(["classic", "modern", "skirmish"]);
  });

  test.each(Object.keys(BUNDLED))("%s is written back as it was read", (id) => {
    const chart = readChart(BUNDLED[id], { x: -7, y: 3 });
    expect(writeChart(chart, chart)).toEqual({ document: BUNDLED[id], origin: { x: -7, y: 3 } });
  });

  test("stay sound in a mirror, and are themselves again in a second", PATIENT, () => {
    const gameOf = ({ bench: { chart } }: Hand) => ({
      marks: new Map([...chart.cells].map(([square, { mark }]) => [square, mark])),
      sections: sectionsOf(chart).map(inReadingOrder).sort(),
      pieces: chart.pieces.map(({ to: _, ...piece }) => piece),
      bottoms: chart.bottoms,
      airlocks: chart.airlocks,
    });
    const mirrored = Object.values(BUNDLED).map((document) => {
      const hand = new Hand(document);
      const { bench } = hand;
      const before = gameOf(hand);
      const mirror = () => {
        bench.set({ selection: { ...bench.state.selection, pivot: `3,0,${bench.state.level}` } });
        turn(bench, true);
      };
      everywhere(hand, mirror);
      const image = hand.document;
      expect(gameOf(hand)).not.toEqual(before);
      everywhere(hand, mirror);
      expect(gameOf(hand)).toEqual(before);
      return image;
    });
    expect(problemsOf(mirrored).flat()).toEqual([]);
  });
});

describe("floor", () => {
  test("a tile snaps to an open end, on the pointer's side", () => {
    const hand = blank("classic").use("straight-3", "0,0").use("corner", "2,-1");
    expect(hand.rows()).toEqual(["####.", "....."]);
    expect(Object.fromEntries(tilesUsed(hand.bench.chart, TILES))).toEqual({
      "straight-3": 1,
      corner: 1,
    });
  });

  test("a tile is not laid over another", () => {
    const hand = blank("classic").use("room-1", "0,0").use("cross", "0,0");
    expect([hand.bench.state.note, ...tilesOf(hand)]).toEqual(["overlap", "room-1"]);
  });

  test("what is painted is divided as the box's tiles would be", () => {
    const hand = blank("classic").use("room", "0,0").use("corridor", "2,0 8,0", "9,-1 9,1");
    recut(hand.bench);
    expect(tilesOf(hand).sort()).toEqual(["room-1", "straight-5", "tee"]);
  });

  test("sections are joined and parted", () => {
    const hand = blank("classic").use("corridor", "0,0 7,0").use("join", "3,0 4,0");
    expect(tilesOf(hand)).toEqual([undefined]);
    expect(tilesOf(hand.use("part", "3,0 4,0"))).toEqual([
      "straight-3",
      "straight-2",
      "straight-3",
    ]);
  });

  test("the eraser takes a piece, then the zone, then the floor", () => {
    const hand = blank("modern")
      .use("corridor", "0,0 1,0")
      .use("goal", "1,0 1,1")
      .use("tank", "1,0");
    expect(hand.use("erase", "1,0").document.piece).toBeUndefined();
    expect(hand.document.objective[0].zones).toEqual(["C"]);
    expect(hand.use("erase", "1,0").rows()).toEqual([".."]);
    expect(hand.document.objective[0].zones).toBeUndefined();
    expect(hand.use("erase", "1,0").rows()).toEqual(["."]);
  });

  test("a map too wide for a file is refused, and the draft kept", () => {
    const hand = blank("skirmish").use("corridor", "0,0", "128,0");
    expect([hand.bench.state.note, ...hand.rows()]).toEqual(["too-wide", "."]);
  });

  test("a selection spares what it only passes over", () => {
    const hand = blank("skirmish").use("corridor", "0,0 0,2").use("room", "2,0 2,2");
    hand.use("select", "0,1");
    for (let i = 0; i < 4; i++) nudge(hand.bench, { x: 1, y: 0 });
    expect(hand.rows()).toEqual(Array(3).fill("o#."));
  });

  test("what is cut and pasted keeps all that names it", () => {
    const hand = blank("classic").use("corridor", "0,0 1,0", "0,2 4,2").use("deploy", "0,0");
    hand.use("select", "0,0");
    copy(hand.bench, true);
    expect(hand.document.squad[0].deploy).toBeUndefined();
    holdClip(hand.bench);
    expect(hand.use(null, "5,2").rows()).toEqual([".....AA"]);
    expect(hand.document.squad[0].deploy).toEqual(["A"]);
  });

  test("an undo does not move the map on the canvas", () => {
    const { bench, document } = blank("classic").use("corridor", "0,0 2,0");
    const cells = [...bench.chart.cells.keys()];
    bench.point("-9,-9");
    finish(bench);
    bench.follow(document);
    expect([...bench.chart.cells.keys()]).toEqual(cells);
  });
});

test("a route is drawn straight where a straight way is as short and is clear", () => {
  const route = ["0,0", "1,1", "2,1", "3,0", "4,1", "5,0"];
  expect(tautened(route, (it) => it !== "4,0")).toEqual(["0,0", "1,0", "2,0", "3,0", "4,1", "5,0"]);
});

describe("pieces", () => {
  test("a console keeps its entry area when the areas are numbered anew", () => {
    const hand = blank("modern")
      .use("corridor", "0,0 6,0")
      .use("entry", "6,0")
      .use("console", "3,-1");
    hand.bench.send(pickWires({ kind: "console", square: "3,-1" }));
    hand.use(null, "7,0").use("entry", "0,0");
    expect(hand.document.piece).toEqual([
      { kind: "console", at: [hand.named("3,-1")], seals: ["entry-2"] },
    ]);
    expect(hand.use("erase", "7,0").document.piece[0].seals).toBeUndefined();
  });

  test("a piece is dragged without its floor, and a copy of the floor has its own", () => {
    const hand = blank("modern").use("room", "0,0").use("tank", "0,0").use("select", "0,0 1,1");
    selectAll(hand.bench);
    duplicate(hand.bench);
    expect(hand.rows()).toEqual(Array(3).fill("...#..."));
    expect(hand.document.piece.flatMap(({ at }) => at)).toEqual(["1,1", "5,1"].map(hand.named));
  });

  test("removing a level takes the ladders that led to it", () => {
    const hand = blank("modern").use("room", "0,0");
    hand.bench.addLevel();
    hand.use("room", "0,0").use("ladder", "1,1");
    expect(hand.document.piece).toEqual([{ kind: "ladder", at: [hand.named("1,1")] }]);
    hand.bench.removeLevel();
    expect([hand.document.level.length, hand.document.piece]).toEqual([1, undefined]);
  });

  test("every one of them makes a mission that passes the check", PATIENT, () => {
    const hand = blank("modern").use("room", "0,0 9,6").use("corridor", "10,3 16,3");
    const { bench } = hand;
    hand
      .use("deploy", "0,0 4,0")
      .use("goal", "9,6 10,7")
      .use("entry", "16,3")
      .use("airlock", "-1,1");
    hand.use("door", "10,3").use("door-open", "12,3").use("door-stuck", "14,3");
    hand
      .use("duct", "9,1 13,1", "13,1 13,3")
      .use("dock", "-1,4")
      .use("console", "7,-1")
      .use("pump", "7,1");
    const singles = hand.tools
      .filter(({ how }) => how === "squares" || how === "piece")
      .map(({ id }) => id);
    const plain = singles.filter((id) => !["exit", "letter", "ladder", "pump"].includes(id));
    for (const [i, id] of plain.entries()) hand.use(id, `${i % 7},${2 + 2 * Math.floor(i / 7)}`);
    bench.addLevel();
    hand.use("room", "20,0 26,6");
    const link = (kind: string, at: string, errand, to: string) => {
      bench.goTo(0);
      hand.use(kind, at);
      bench.send(errand(bench.thing, 1));
      bench.goTo(1);
      hand.use(null, to);
    };
    link("ladder", "9,0", pickBottom, "20,0");
    link("lift", "0,8", pickCabin, "20,8");
    link("turbo-lift", "5,8", pickCabin, "24,8");
    expect(new Set(hand.document.piece.map(({ kind }) => kind)).size).toBe(23);
    expect(problemsOf([hand.document])).toEqual([[]]);
  });
});

test("whatever is done to a map, it can be drawn and the file can hold it", PATIENT, () => {
  const ids = ["classic/rescue", "modern/the-long-climb", "modern/lockdown", "skirmish/the-warren"];
  const results = ids.map((id) => {
    const random = seeded(id);
    const pick = <T>(all: T[]) => all[Math.floor(random() * all.length)];
    const hand = new Hand(BUNDLED[id]);
    const { bench } = hand;
    const near = () => `${Math.floor(random() * 24)},${Math.floor(random() * 16)}`;
    for (let i = 0; i < 40; i++) {
      bench.goTo(pick([0, 1]));
      hand.use(
        random() < 0.3 ? "select" : pick(hand.tools).id,
        random() < 0.7 ? near() : `${near()} ${near()}`,
      );
      const command = pick([...ON_SELECTION, ...ON_LEVEL.slice(1)]);
      if (command.offered(bench)) command.run(bench);
      if (bench.state.errand) hand.use(null, near());
      plotOf(bench.chart, bench.state.level);
    }
    expect(plansOf(hand.document)).not.toEqual(plansOf(BUNDLED[id]));
    if (isHulk(hand.document))
      expect(JSON.stringify(hand.document.piece ?? [])).not.toMatch(/"-\d|,-\d/);
    return hand.document;
  });
  const malformed = /no-section|section-on-wall|character|unknown|expected|empty|shaft-count/;
  expect(
    problemsOf(results)
      .flat()
      .filter((it) => malformed.test(it)),
  ).toEqual([]);
});
