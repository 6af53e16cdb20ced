import type { Tile } from "../api";
import type { MissionDocument } from "../document";
import { hulkShelves } from "./hulk-tools";
import { skirmishShelves } from "./skirmish-tools";
import type { Shelf } from "./tools";

export const shelvesOf = (rules: MissionDocument["rules"], tiles: Tile[]): Shelf[] =>
  rules === "skirmish" ? skirmishShelves() : hulkShelves(rules === "modern", tiles);
