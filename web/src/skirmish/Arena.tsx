/** The screen of a skirmish. */

import { Dock } from "../game/Dock";
import { Stage } from "../game/Stage";
import { Theatre } from "../game/Theatre";
import "./arena.css";
import { Forces } from "./Forces";
import { Race, Turn } from "./Gauges";

export default function Arena() {
  return (
    <Theatre turn={<Turn />} gauges={<Race />}>
      <Stage />
      <Forces />
      <Dock />
    </Theatre>
  );
}
