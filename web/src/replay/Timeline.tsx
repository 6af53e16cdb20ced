import { memo } from "preact/compat";
import { useWords } from "../locale";
import type { Words } from "../locale/words";
import type { Reel } from "./reel";
import "./timeline.css";

export function titleOf(words: Words, { programme }: Reel, chapter: number): string {
  const title = programme.chapters[chapter]?.title;
  return title ? words.tell(title) : words.say(chapter ? "replay-interlude" : "replay-set-up");
}

interface Props {
  reel: Reel;
  position: number;
  onSeek: (position: number) => void;
}

/** A slider over a band of turns, with a notch for each death. */
export function Timeline({ reel, position, onSeek }: Props) {
  const words = useWords();
  const turn = titleOf(words, reel, reel.chapterAt(position));
  return (
    <div class="timeline" style={{ "--seen": position / reel.length }}>
      <Band reel={reel} />
      <input
        type="range"
        min={0}
        max={reel.length}
        value={position}
        aria-label={words.say("replay-position")}
        aria-valuetext={words.say("replay-position-value", {
          turn,
          step: position,
          steps: reel.length,
        })}
        onInput={({ currentTarget }) => onSeek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** The first seat's losses stand above the band and the others' below, so colour is not needed. */
const Band = memo(({ reel }: { reel: Reel }) => {
  const { chapters, mission } = reel.programme;
  const share = (frames: number) => `${(100 * frames) / reel.length}%`;
  return (
    <div class="timeline-band" aria-hidden="true">
      {chapters.flatMap(({ title, length, losses }, chapter) => {
        const start = reel.starts[chapter] ?? 0;
        return [
          <i
            key={chapter}
            data-seat={title?.args.seat}
            style={{ left: share(start), width: share(length) }}
          />,
          ...losses.map(([frame, seat], index) => (
            <b
              key={`${chapter} ${index}`}
              data-seat={seat}
              data-above={seat === mission.seats[0]}
              style={{ left: share(start + frame + 1) }}
            />
          )),
        ];
      })}
    </div>
  );
});
