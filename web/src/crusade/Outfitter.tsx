import type { ComponentChildren } from "preact";
import { useCallback } from "preact/hooks";
import { OutfitContext } from "../art/context";
import { armsOf } from "../art/models/crusade";
import { useCampaign } from "./context";

/** Tells every figure inside it what a custom unit carries, and whether the attackers are Chaos. */
export function Outfitter({ children }: { children: ComponentChildren }) {
  const { crusade, catalogue } = useCampaign();
  const outfit = useCallback(
    (unit: string) => {
      const profile = Object.hasOwn(catalogue.units, unit) ? catalogue.units[unit] : undefined;
      return { chaos: crusade.chaos, weapons: profile && armsOf(profile) };
    },
    [catalogue, crusade.chaos],
  );
  return <OutfitContext.Provider value={outfit}>{children}</OutfitContext.Provider>;
}
