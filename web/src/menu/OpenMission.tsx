import { useRef, useState } from "preact/hooks";
import { useWords } from "../locale";
import { explain, openMission } from "../net/api";
import type { MissionCard, Problem } from "../protocol";
import { Dialog } from "../widgets/Dialog";
import { FileButton } from "../widgets/FileButton";
import { Told } from "../widgets/Told";
import "./open-mission.css";

export interface Opened {
  mission: MissionCard;
  warnings: Problem[];
}

/** Picks a mission file. One with mistakes is not opened: they are listed by line. */
export function OpenMission({ onOpen }: { onOpen: (opened: Opened) => void }) {
  const words = useWords();
  const picker = useRef<HTMLInputElement>(null);
  const [refused, setRefused] = useState<{ name: string; problems: Problem[] } | null>(null);

  async function read(file: File) {
    const { mission, problems, warnings } = await openMission(file).catch((error) => ({
      mission: null,
      problems: [{ ...explain(error), line: null, column: null }],
      warnings: [],
    }));
    setRefused(mission ? null : { name: file.name, problems });
    if (mission) onOpen({ mission, warnings });
  }

  const pick = () => picker.current?.click();
  return (
    <>
      <FileButton
        name="open-mission"
        icon="take"
        label={words.say("menu-open")}
        accept=".toml"
        picker={picker}
        onPick={read}
      />
      {refused && <RefusedFile {...refused} onAgain={pick} onClose={() => setRefused(null)} />}
    </>
  );
}

interface RefusedProps {
  name: string;
  problems: Problem[];
  onAgain: () => void;
  onClose: () => void;
}

export function RefusedFile({ name, problems, onAgain, onClose }: RefusedProps) {
  const words = useWords();
  return (
    <Dialog
      title={words.say("menu-open-refused", { count: problems.length })}
      shape="wide"
      onClose={onClose}
    >
      <div class="dialog-body">
        <p class="file-name">{name}</p>
        <Problems problems={problems} />
      </div>
      <div class="dialog-foot">
        <button type="button" class="button primary" data-focus onClick={onAgain}>
          {words.say("menu-open")}
        </button>
      </div>
    </Dialog>
  );
}

export function Problems({ problems, mild = false }: { problems: Problem[]; mild?: boolean }) {
  const words = useWords();
  const place = ({ line, column }: Problem) =>
    line === null
      ? words.say("menu-whole-file")
      : words.say("menu-line", { line: String(line), column: column ?? 0 });
  return (
    <ul class="file-problems" data-mild={mild}>
      {problems.map((problem, index) => (
        <li key={index} data-line={problem.line}>
          <b>{place(problem)}</b>
          <span>
            <Told notice={problem} />
          </span>
        </li>
      ))}
    </ul>
  );
}
