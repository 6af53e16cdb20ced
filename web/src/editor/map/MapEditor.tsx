import type { Square } from "../../view";
import type { Finding, Tile } from "../api";
import { type Change, type Heat, type MissionDocument, plansOf } from "../document";

export interface MapEditorProps {
  document: MissionDocument;
  onChange: Change;
  tiles: Tile[];
  findings: Finding[];
  focus: { squares: Square[] } | null;
  heat: Heat | null;
  route: Square[] | null;
}

export function MapEditor({ document }: MapEditorProps) {
  return <pre>{plansOf(document).join("\n")}</pre>;
}
