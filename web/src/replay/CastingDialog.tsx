import { useRef, useState } from "preact/hooks";
import { links } from "../app/route";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { lastLevel } from "../menu/Level";
import { explain } from "../net/api";
import type { Controller } from "../protocol";
import type { Notice } from "../view";
import { Dialog } from "../widgets/Dialog";
import { Trouble } from "../widgets/Trouble";
import { useNavigation } from "../widgets/useNavigation";
import type { Cast, Casting } from "./api";

interface Props {
  title: string;
  hint: string;
  /** Said as well, once a seat is for a friend. */
  guestHint?: string;
  casting: Casting;
  /** Who played until now, if that is known. */
  before?: Cast;
  /** Gives the new game's id. */
  onStart: (cast: Cast) => Promise<string>;
  onClose: () => void;
}

/** The same players as before; or else a person in the first seat, against the computer. */
function firstCast(casting: Casting, before: Cast = {}): Cast {
  const seats = Object.entries(casting).map(([seat, players], index) => {
    const wanted = [before[seat], index ? lastLevel() : "human"];
    return [seat, wanted.find((it) => players.some((player) => player === it)) ?? players[0]];
  });
  return Object.fromEntries(seats);
}

/** Chooses who plays each side of a game that is already under way, and opens it. */
export function CastingDialog({ title, hint, guestHint, casting, before, ...props }: Props) {
  const words = useWords();
  const [cast, setCast] = useState(() => firstCast(casting, before));
  const [problem, setProblem] = useState<Notice | null>(null);
  const go = useNavigation();
  const starting = useRef(false);

  async function start() {
    if (starting.current) return;
    starting.current = true;
    try {
      go(links.game(await props.onStart(cast)));
    } catch (error) {
      setProblem(explain(error));
      starting.current = false;
    }
  }

  return (
    <Dialog title={title} shape="narrow" onClose={props.onClose}>
      <div class="dialog-body settings">
        <p>{hint}</p>
        {Object.entries(casting).map(([seat, players]) => (
          <label key={seat} class="order">
            <span class="eyebrow">{words.say("replay-side", { seat })}</span>
            <select
              name={seat}
              value={cast[seat]}
              onChange={({ currentTarget }) => {
                setProblem(null);
                setCast({ ...cast, [seat]: currentTarget.value as Controller });
              }}
            >
              {players.map((player) => (
                <option key={player} value={player}>
                  {words.say("replay-player", { player })}
                </option>
              ))}
            </select>
          </label>
        ))}
        {guestHint && Object.values(cast).includes("guest") && <p>{guestHint}</p>}
        <Trouble notice={problem} />
      </div>
      <div class="dialog-foot">
        <button type="button" class="button primary large" data-focus data-start onClick={start}>
          {words.say("ui-start")} <Icon name="chevron" />
        </button>
      </div>
    </Dialog>
  );
}
