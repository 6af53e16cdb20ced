import type { ComponentChildren } from "preact";
import { WeaponIcon } from "../art/WeaponIcon";
import { useWords } from "../locale";
import { itemLines, kitNames, STATS, statOf } from "./wording";
import "./profile.css";
import type { Catalogue, Stats } from "./view";

export function Figures({ stats }: { stats: Stats }) {
  const words = useWords();
  return (
    <span class="stat-line">
      {STATS.map((name) => (
        <span key={name} title={words.say(`skirmish-stat-${name}-text`)} data-stat={name}>
          <small>{words.say(`skirmish-stat-${name}`)}</small> <b>{statOf(stats, name)}</b>
        </span>
      ))}
    </span>
  );
}

interface KitProps {
  stats: Stats;
  weapons: string[];
  gear: string[];
  catalogue: Catalogue;
  /** What is wrong with an item just now. */
  trouble?: (item: string) => string[];
  /** Shown after an item's name. */
  aside?: (item: string) => ComponentChildren;
}

/** Every weapon and piece of wargear, with what it does. */
export function Kit({ stats, weapons, gear, catalogue, trouble, aside }: KitProps) {
  const words = useWords();
  const items = [...weapons, ...gear];
  const names = kitNames(words, items);
  return (
    <ul class="kit">
      {[...new Set(items)].map((id, index) => (
        <li key={id} data-item={id}>
          <strong>
            {weapons.includes(id) && <WeaponIcon weapon={id} size="1.1em" />} {names[index]}
          </strong>{" "}
          <em>{trouble?.(id).join(" · ")}</em>
          {aside?.(id)}
          {itemLines(words, id, catalogue.items[id], stats.s).map((line) => (
            <small key={line}>{line}</small>
          ))}
        </li>
      ))}
      {stats.dodge && stats.dodge !== stats.invulnerable && !weapons.includes("storm-shield") && (
        <li>
          <small>{words.say("skirmish-dodge", { count: stats.dodge })}</small>
        </li>
      )}
    </ul>
  );
}
