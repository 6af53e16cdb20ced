import { expect, test } from "vitest";
import type { Args, GameEvent } from "../view";
import { lastExchange, partiesOf } from "./exchange";

const told = (kind: string, args: Args = {}, ...dice: number[][]): GameEvent => ({
  message: `skirmish-${kind}`,
  args,
  dice,
  rule: null,
});
const blow = (piece: string, target: string, cause = "attack") =>
  told("assault", { piece, target, cause, square: target, weapon: "sword" }, [4]);

test("a riposte belongs to the attack that drew it, and the next attack starts afresh", () => {
  const first = [
    blow("marine-1", "nob-2"),
    told("wound", {}, [1]),
    blow("nob-2", "marine-1", "riposte"),
  ];
  expect(lastExchange([told("moved"), ...first, told("moved")])).toEqual(first);
  expect(partiesOf(first)).toEqual(["marine-1", "nob-2"]);
  const second = blow("marine-1", "nob-2");
  expect(lastExchange([...first, second])).toEqual([second]);
});

test("a split attack is one exchange, but two attacks on one target are two", () => {
  const split = [blow("marine-1", "nob-2"), blow("marine-1", "nob-3")];
  expect(lastExchange(split)).toEqual(split);
  expect(lastExchange([blow("marine-1", "nob-2"), blow("marine-1", "nob-2")])).toHaveLength(1);
});

test("other dice end it", () => {
  expect(lastExchange([told("shot", {}, [6]), told("event-roll", {}, [3])])).toEqual([]);
});

test("overwatch fire joins the attack that drew it, unless its target has moved since", () => {
  const shot = told("shot", { piece: "marine-1", target: "nob-2", cause: "aimed" }, [1]);
  const reply = told("shot", { piece: "nob-3", target: "marine-1", cause: "overwatch" }, [6]);
  expect(lastExchange([shot, reply])).toEqual([shot, reply]);
  expect(lastExchange([shot, told("moved"), reply])).toEqual([reply]);
});
