import { cell } from "../../board/geometry";
import { useWords } from "../../locale";
import type { Finding } from "../api";
import type { Bench } from "./bench";
import { ON_SELECTION } from "./commands";
import { confirmPreview } from "./gestures";
import { PieceKeys, ToolChoices } from "./Inspector";
import { nameOf } from "./names";
import { Commands } from "./Toolbar";

interface Props {
  bench: Bench;
  /** With their squares on the canvas. */
  findings: Finding[];
  heat: Map<string, number>;
}

/** Under the map: what is in hand, how to use it, and what is wrong with the square pointed at. */
export function Strip({ bench, findings, heat }: Props) {
  const words = useWords();
  const { tool, thing, chart, state } = bench;
  const { cursor, selection, errand, note, touch } = state;
  const finding = findings.find(({ squares }) => cursor && squares.includes(cursor));
  const held = errand ? undefined : thing;
  const selecting = selection && !errand;
  const title = selecting
    ? words.say("map-selected", { count: selection.squares.length })
    : nameOf(words, (errand ? thing?.kind : held?.kind) ?? tool.id);
  const moves = selecting || (held?.square && held.stop === undefined && tool.id === "select");
  const how = moves ? "move" : held && tool.id === "select" ? "chosen" : tool.how;
  const advice = words.say(
    touch && words.has(`map-touch-${how}`) ? `map-touch-${how}` : `map-how-${how}`,
  );
  const at = cursor && cell(cursor);
  const count = cursor && heat.get(cursor);
  return (
    <div class="map-strip">
      <p>
        <strong>{title}</strong>{" "}
        <span
          role="status"
          data-tone={note ? "note" : finding ? (finding.mild ? "note" : "problem") : undefined}
        >
          {note ? words.say(`map-note-${note}`) : finding ? words.tell(finding) : advice}
        </span>
      </p>
      <div class="map-options">
        {held ? <PieceKeys bench={bench} thing={held} /> : <ToolChoices bench={bench} />}
        <Commands bench={bench} commands={errand && !errand.turns ? [] : ON_SELECTION} />
        {bench.previews && (
          <button
            type="button"
            class="button primary"
            data-lay
            aria-disabled={!cursor}
            onClick={() => confirmPreview(bench)}
          >
            {words.say("map-lay")}
          </button>
        )}
        {errand && (
          <button type="button" class="button" data-done onClick={() => bench.send(null)}>
            {words.say(errand.lasts ? "map-done" : "ui-cancel")}
          </button>
        )}
      </div>
      {at && !touch && (
        <output class="map-place" aria-live="off">
          {`${at.x - chart.origin.x},${at.y - chart.origin.y}`}
          {count ? ` · ${words.say("map-heat", { count })}` : ""}
        </output>
      )}
    </div>
  );
}
