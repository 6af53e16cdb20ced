/** What each model of the later editions carries, read from the rules' own table. */

import TABLE from "../../../src/voidwreck/rules/modern/units.toml?raw";

export interface Loadout {
  arms: string[];
  rank: string | undefined;
  chapter: string | undefined;
  body: string | undefined;
}

/** A unit is one line of the file's last table: `id = { key = value, ... }`. */
function read(table: string): Map<string, Loadout> {
  const lines = table.slice(table.indexOf("\n[unit]")).matchAll(/^([\w-]+) = \{(.*)\}/gm);
  return new Map(
    [...lines].map(([, id = "", fields = ""]) => {
      const words = (key: string) =>
        new RegExp(`\\b${key} = (\\[.*?\\]|".*?")`).exec(fields)?.[1]?.match(/[\w-]+/g) ?? [];
      const [rank, chapter, body] = ["rank", "chapter", "body"].map((key) => words(key)[0]);
      return [id, { arms: words("arms"), rank, chapter, body }];
    }),
  );
}

export const ROSTER: ReadonlyMap<string, Loadout> = read(TABLE);
