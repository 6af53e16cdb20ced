/** Each rule set's profile, in the words and the one shape that a card shows. */

import type { Catalogue as Lists } from "../../crusade/view";
import { rollName, said, type Words } from "../../locale/words";
import type { Item, UnitProfile } from "../../skirmish/view";
import { itemLines, STATS, statOf } from "../../skirmish/wording";
import type { Notice } from "../../view";
import type { Card } from "./api";

export interface Description {
  points: number | null;
  stats: { name: string; value: string | number; hint?: string }[];
  arms: { id: string; name: string; lines: string[] }[];
  traits: string[];
  /** The rule that gives these figures. */
  rule: string;
}

interface HulkGun {
  id: string;
  dice: number;
  kills_on: number[];
  cost: number;
  reach: number | null;
  overwatch: number | null;
  shots: number;
}

type HulkProfile = Record<(typeof MOVES)[number] | "points", number | null> & {
  ap: number;
  assault_dice: number;
  assault_bonus: number;
  arms: string[];
  guns: HulkGun[];
  abilities: Notice[];
};
type CrusadeProfile = Lists["units"][string] &
  Pick<Lists, "weapons"> & { fate: number; psi: number };
type SkirmishProfile = UnitProfile & { items: Record<string, Item> };

const MOVES = ["forward", "backward", "sideways", "quarter_turn", "half_turn"] as const;

/** A way to fire a weapon is named WEAPON/MODE. */
export function weaponName(words: Words, id: string): string {
  const [weapon = "", mode] = id.split("/");
  const name = words.say(
    [`profile-arm-${id}`, `weapon-${weapon}`].find((it) => words.has(it)) ?? `arm-${weapon}`,
  );
  return mode
    ? `${name} (${words.say("skirmish-gun-mode", { mode, weapon: mode }).replace(/\s?:$/, "")})`
    : name;
}

const hulk =
  (rule: string) =>
  (words: Words, profile: HulkProfile): Description => {
    const { ap, assault_dice: dice, assault_bonus: bonus, guns } = profile;
    const gunLine = ({ dice, kills_on: [need = 0], cost, reach, overwatch, shots }: HulkGun) =>
      said([
        words.say("profile-kills", { roll: rollName(dice, 0, 6), need }),
        words.say("ui-ap", { count: cost }),
        reach && words.say("profile-range", { count: reach }),
        overwatch && words.say("profile-overwatch", { count: overwatch }),
        shots && words.say("ui-shots", { count: shots }),
      ]).join(" · ");
    // An arm may be a gun under another name, such as a launcher for its missiles.
    const others = profile.arms.filter((arm) => !guns.some(({ id }) => id === arm));
    return {
      points: profile.points,
      stats: [
        { name: words.say("profile-ap"), value: ap },
        ...MOVES.map((move) => ({
          name: words.say(`profile-${move}`),
          value: profile[move] ?? "–",
          hint: words.say("profile-cost"),
        })),
        { name: words.say("profile-assault"), value: dice ? rollName(dice, bonus, 6) : "–" },
      ],
      arms: [
        ...guns.map((gun) => ({
          id: gun.id,
          name: weaponName(words, gun.id),
          lines: [gunLine(gun)],
        })),
        ...others.map((id) => ({ id, name: words.say(`arm-${id}`), lines: [] })),
      ],
      traits: profile.abilities.map((ability) => words.tell(ability)),
      rule,
    };
  };

function crusade(words: Words, profile: CrusadeProfile): Description {
  const { speed, reaction, exposed, covered, dice, modifier, bonus, fate, psi } = profile;
  const values = {
    speed,
    reaction,
    armour: `${exposed}/${covered}`,
    close: rollName(dice, modifier),
  };
  const lines = (id: string) =>
    (["snap", "aimed"] as const).flatMap((mode) => {
      const volley = profile.weapons[id]?.[mode];
      if (!volley?.dice) return [];
      return words.say(`campaign-${mode}`, {
        roll: rollName(volley.dice, volley.bonus),
        range: volley.range,
      });
    });
  const carried = new Set([...Object.keys(profile.weapons), ...profile.blades]);
  return {
    points: null,
    stats: Object.entries(values).map(([key, value]) => ({
      name: words.say(`campaign-${key}`),
      value,
      hint: words.say(`campaign-${key}-text`),
    })),
    arms: [...carried].map((id) => ({ id, name: words.say(`weapon-${id}`), lines: lines(id) })),
    traits: said([
      profile.unmanoeuvrable && words.say("campaign-unmanoeuvrable"),
      profile.parry && words.say("campaign-parries"),
      bonus && words.say("campaign-bonus", { count: bonus }),
      fate && words.say("crusade-ui-fate", { count: fate }),
      psi && words.say("ui-psi", { count: psi }),
      ...profile.traits.map(
        (it) => words.has(`profile-trait-${it}`) && words.say(`profile-trait-${it}`),
      ),
    ]),
    rule: "crusade.data.models",
  };
}

function skirmish(words: Words, profile: SkirmishProfile): Description {
  const { dodge } = profile;
  return {
    points: profile.cost,
    stats: STATS.map((stat) => ({
      name: words.say(`skirmish-stat-${stat}`),
      value: statOf(profile, stat),
      hint: words.say(`skirmish-stat-${stat}-text`),
    })),
    arms: Object.entries(profile.items).map(([id, item]) => ({
      id,
      name: words.say(profile.weapons.includes(id) ? `weapon-${id}` : "profile-option", {
        weapon: id,
      }),
      lines: itemLines(words, id, item, profile.s),
    })),
    traits: said([
      words.say(`skirmish-role-${profile.role}`),
      profile.armoury && words.say("profile-armoury", { count: profile.armoury }),
      dodge && dodge !== profile.invulnerable && words.say("skirmish-dodge", { count: dodge }),
    ]),
    rule: "skirmish.data.units",
  };
}

const CLASSIC = hulk("classic.action.costs");
const DESCRIBERS: Record<string, (words: Words, profile: never) => Description> = {
  modern: hulk("modern.roster.table"),
  crusade,
  skirmish,
};

export const describe = (words: Words, rules: string, { profile }: Card) =>
  (DESCRIBERS[rules] ?? CLASSIC)(words, profile as never);
