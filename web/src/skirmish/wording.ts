/** Profiles and weapons in words, for the builders and the game. */

import type { Words } from "../locale/words";
import type { Gun, Item, Stats } from "./view";

export const STATS = ["ws", "bs", "s", "t", "w", "a", "save", "ap"] as const;

export function statOf(stats: Stats, name: (typeof STATS)[number]): string {
  if (name !== "save") return String(stats[name] || "–");
  const { armour, invulnerable } = stats;
  const saves = [armour && `${armour}+`, invulnerable && `${invulnerable}++`];
  return saves.filter(Boolean).join("/") || "–";
}

export const statLine = (words: Words, stats: Stats) =>
  STATS.map((it) => `${words.say(`skirmish-stat-${it}`)}\u00a0${statOf(stats, it)}`).join(", ");

export const kitNames = (words: Words, items: string[]) => words.counted("weapon", items);

function gunLine(words: Words, gun: Gun): string {
  const [, mode] = gun.id.split("/");
  const figure = (name: string, count: number | null | false) =>
    count ? words.say(`skirmish-gun-${name}`, { count }) : [];
  const facts = [
    figure("range", gun.range),
    figure("strength", gun.s),
    figure("pierce", gun.pierce),
    figure("dice", gun.dice > 1 && gun.dice),
    words.say("ui-ap", { count: gun.shot }),
    figure("rapid", gun.rapid),
    gun.traits.map((trait) => words.say(`skirmish-trait-${trait}`)),
  ];
  const name = mode ? `${words.say("skirmish-gun-mode", { mode, weapon: mode })} ` : "";
  return name + facts.flat().join(" · ");
}

/** What an item does in the hands of a model of strength `s`: a line for each way to use it. */
export function itemLines(words: Words, id: string, item: Item | undefined, s: number): string[] {
  const lines = item?.guns.map((gun) => gunLine(words, gun)) ?? [];
  if (item?.melee) {
    const { times, plus, wounds_on: need, traits } = item.melee;
    const force = need
      ? words.say("skirmish-blade-wounds", { count: need })
      : words.say("skirmish-gun-strength", { count: s * times + plus });
    lines.push([force, ...traits.map((it) => words.say(`skirmish-trait-${it}`))].join(" · "));
  }
  const effect = `skirmish-effect-${id}`;
  return words.has(effect) ? [...lines, words.say(effect)] : lines;
}
