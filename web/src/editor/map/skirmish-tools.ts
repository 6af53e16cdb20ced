import type { Square } from "../../view";
import { MARKS, markAt, setMark } from "./chart";
import { box, line, markTool, type Shelf, type Tool } from "./tools";

export function skirmishShelves(): Shelf[] {
  const brush = (id: string, key: string, mark: string, covers: Tool["covers"]): Tool => ({
    id,
    how: covers === line ? "line" : "squares",
    key,
    drags: true,
    covers,
    apply(chart, squares) {
      // A corridor is drawn from room to room, and a room around its objective.
      const spared = (it: Square) =>
        id === "corridor"
          ? chart.cells.has(it)
          : id === "room" && markAt(chart, it) === MARKS.objective;
      for (const it of squares) if (squares.length === 1 || !spared(it)) setMark(chart, it, mark);
    },
  });
  const tools = [
    brush("corridor", "C", MARKS.floor, line),
    brush("room", "O", MARKS.room, box),
    markTool("door", [], "D"),
    brush("partition", "P", MARKS.partition, line),
  ];
  const goals = [brush("zone-a", "A", "A", box), brush("zone-b", "B", "B", box)];
  return [
    { id: "floor", tools },
    { id: "zones", tools: [...goals, markTool("objective", [], "G")] },
  ];
}
