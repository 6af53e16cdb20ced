/** The mission sheet, for the real table. */

import { useWords } from "../locale";
import type { MissionCard } from "../protocol";
import type { Figures, Tile } from "./api";
import type { MissionDocument } from "./document";

export interface SheetProps {
  document: MissionDocument;
  mission: MissionCard;
  figures: Figures;
}

export function Sheet({ mission }: SheetProps & { tiles: Tile[]; onClose: () => void }) {
  return <h1>{useWords().authored(mission.title)}</h1>;
}
