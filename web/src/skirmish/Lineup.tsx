import { Row } from "../forces/Muster";
import type { Catalogue, Model } from "./view";

/** A model as it would look with its purchases, without waiting for the server's review. */
export function outfitOf({ unit, items }: Model, catalogue: Catalogue) {
  const profile = catalogue.units[unit];
  const bought = items.flatMap((id) => profile?.purchases.find((it) => it.id === id) ?? []);
  const kept = profile?.weapons.filter((id) => !bought.some((it) => it.replaces.includes(id)));
  const all = [...(kept ?? []), ...bought.flatMap((it) => it.gives)];
  const worn = (id: string) => /armour|wargear/.test(catalogue.items[id]?.kind ?? "wargear");
  return { unit, weapons: all.filter((id) => !worn(id)), gear: all.filter(worn) };
}

interface Props {
  models: Model[];
  seat: string;
  catalogue: Catalogue;
  size?: number;
}

export function Lineup({ models, seat, catalogue, size }: Props) {
  return <Row figures={models.map((it) => ({ ...outfitOf(it, catalogue), seat }))} size={size} />;
}
