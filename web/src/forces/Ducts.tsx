import { useMemo, useState } from "preact/hooks";
import { boundsOf, centre, distance, type Point, polyline, SIDE } from "../board/geometry";
import { layOut } from "../board/layout";
import { MapPicture } from "../board/MapPicture";
import { useWords } from "../locale";
import type { Board } from "../view";
import { IconButton } from "../widgets/IconButton";
import { Told } from "../widgets/Told";
import "./ducts.css";
import type { Ends, Review } from "./types";

/** Ducts are thin on a phone, so a press this near one picks it. */
const REACH = 1.5 * SIDE;

interface Props {
  board: Board;
  review: Review;
  narrow: boolean;
  added: Ends[];
  onChange: (ducts: Ends[]) => void;
}

const keyOf = (ends: Ends) => ends.join(" ");
const within = (value: number, a: number, b: number) =>
  Math.min(Math.max(value, Math.min(a, b)), Math.max(a, b));

export function Ducts({ board, review, narrow, added, onChange }: Props) {
  const words = useWords();
  const [pointed, setPointed] = useState("");
  const [listed, setListed] = useState("");
  const aspect = narrow ? 0.5 : 2.2;
  const { laid } = useMemo(() => layOut(board, aspect), [board, aspect]);
  const across = useMemo(() => boundsOf(laid(board), SIDE).width / SIDE, [laid, board]);
  const taken = new Set(added.map(keyOf));
  const offers = review.ducts.filter(({ ends }) => !taken.has(keyOf(ends)));
  const lines = [...offers.map(({ ends }) => ends), ...added].map((ends) => {
    const [a, b] = laid(ends).map(centre) as [Point, Point];
    return { key: keyOf(ends), ends, a, b };
  });

  function toggle(key: string) {
    const line = lines.find((it) => it.key === key);
    if (!line) return;
    setPointed("");
    setListed("");
    onChange(taken.has(key) ? added.filter((it) => keyOf(it) !== key) : [...added, line.ends]);
  }

  function nearest({ currentTarget, clientX, clientY }: MouseEvent): string {
    const matrix = (currentTarget as Element).querySelector("svg")?.getScreenCTM();
    const at = new DOMPoint(clientX, clientY).matrixTransform(matrix?.inverse());
    let [found, least] = ["", REACH];
    for (const { key, a, b } of lines) {
      const gap = distance(at, { x: within(at.x, a.x, b.x), y: within(at.y, a.y, b.y) });
      if (gap < least) [found, least] = [key, gap];
    }
    return found;
  }

  return (
    <div class="duct-page">
      <p>{words.say("builder-ducts-hint")}</p>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list below does the same. */}
      <div
        class="duct-map"
        role="img"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a narrow screen.
        tabIndex={0}
        aria-label={words.say("ui-map")}
        style={{ "--squares": across }}
        data-pointing={!!pointed}
        onMouseMove={(event) => setPointed(nearest(event))}
        onMouseLeave={() => setPointed("")}
        onClick={(event) => toggle(nearest(event))}
      >
        <MapPicture board={board} aspect={aspect}>
          {lines.map(({ key, a, b }) => (
            <path
              key={key}
              class="duct-line"
              d={polyline([a, b])}
              data-duct={key}
              data-added={taken.has(key)}
              data-pointed={key === (pointed || listed)}
            />
          ))}
        </MapPicture>
      </div>
      <p class="duct-bonus" role="status">
        <Told notice={review.bonus} />
      </p>
      <div class="duct-list">
        <select
          aria-label={words.say("builder-duct-choose")}
          value={listed}
          onChange={({ currentTarget }) => setListed(currentTarget.value)}
        >
          <option value="">
            {words.say(offers.length ? "builder-duct-choose" : "builder-duct-none")}
          </option>
          {offers.map(({ ends, tiles }) => (
            <option key={keyOf(ends)} value={keyOf(ends)}>
              {words.say("builder-duct", { start: ends[0], end: ends[1], tiles })}
            </option>
          ))}
        </select>
        <button
          type="button"
          class="button"
          data-add-duct
          aria-disabled={!listed}
          onClick={() => toggle(listed)}
        >
          {words.say("builder-duct-add")}
        </button>
        {added.map(([start, end]) => (
          <span key={start + end} class="duct-chip">
            {start} – {end}
            <IconButton
              icon="close"
              label={words.say("builder-duct-remove", { start, end })}
              onClick={() => toggle(keyOf([start, end]))}
            />
          </span>
        ))}
      </div>
    </div>
  );
}
