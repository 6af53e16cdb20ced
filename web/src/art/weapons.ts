/** What a hand holds, and what a weapon adds to its bearer's back. */

import { box, disc, type Part, pair } from "./part";

export const FOREARM: Part = [["under", "M22-22h18l2 16H21z"]];

export const STORM_BOLTER: Part = [
  ...FOREARM,
  ["silver", `${box(21, -53, 7, 14)}${box(30, -53, 7, 14)}`],
  ["brass", box(38, -33, 8, 11)],
  ["steel", "M18-41l2-3h18l2 3v23l-3 3H21l-3-3z"],
  ["iron", box(25.5, -43, 7, 26)],
  ["shine", box(20, -40, 2.5, 21)],
  ["seam", "M41-30h4M41-26h4M23-49h3M32-49h3"],
];

export const POWER_FIST: Part = [
  ...FOREARM,
  ["steel", "M21-20l-7-6v-8l5-1 5 7z"],
  ["silver", "M20-32v-8q3-4 6 0 3-6 6.5-1 3.5-5 6.5 1 3-3 6 1v7z"],
  ["seam", "M26-40v7M32.5-41v8M39-40v7"],
  ["coat", "M19-33h27l-1 12-5 7H24l-4-7z"],
  ["lit", "M22-31h21v4H22z"],
  ["energy", box(27, -24, 11, 3)],
];

export const POWER_SWORD: Part = [
  ...FOREARM,
  ["aura", "M20-29l-3-26 5-14 12 11 7 26z"],
  ["bone", "M26-28l-4-27 2-8 6 7 6 26z"],
  ["energy", "M30-29l-5-27h2l5 27z"],
  ["coat", disc(32, -21, 8)],
  ["brass", "M18-30l25-5 1 6-25 5z"],
];

export const HEAVY_FLAMER: Part = [
  ...FOREARM,
  ["energy", "M29-66q6 9 0 13-6-4 0-13z"],
  ["steel", box(22, -40, 15, 12)],
  ["brass", "M21-37l-5-17h26l-4 17z"],
  ["seam", "M23-50l1 8M29-50v8M35-50l-1 8"],
  ["fuel", "M19-29l3-3h16l3 3v12l-3 3H22l-3-3z"],
  ["shine", box(22, -29, 3, 12)],
  ["seam", "M19-23h22"],
];

export const FUEL_TANKS: Part = [
  ["cable", "M20 36Q58 34 48-8q-2-10-7-13"],
  ["hose", "M20 36Q58 34 48-8q-2-10-7-13"],
  ...pair([
    ["fuel", disc(13, 33, 13)],
    ["shade", "M25 29a13 13 0 0 1-22 12q18 3 22-12z"],
    ["spark", "M4 30q3-7 10-7-6 3-7 8z"],
    ["silver", disc(13, 33, 4.5)],
  ]),
];
