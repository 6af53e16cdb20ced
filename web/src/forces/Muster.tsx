import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { FigureProps } from "../art/Figure";
import { Portrait } from "../art/Portrait";
import { useWords } from "../locale";
import { IconButton } from "../widgets/IconButton";

interface Props<T> {
  members: T[];
  /** It is the list that recruits join. The others show only their heads. */
  open: boolean;
  legal: boolean;
  head: ComponentChildren;
  unitOf: (member: T) => string;
  row: (member: T, index: number) => ComponentChildren;
  onOpen: () => void;
  onSwap: (members: T[]) => void;
  /** After the list. */
  children?: ComponentChildren;
}

/** One list of a force: a squad, a team, or a group of a roster. */
export function Muster<T>({ members, open, unitOf, onSwap, ...props }: Props<T>) {
  const words = useWords();
  const head = useRef<HTMLButtonElement>(null);

  function remove(index: number | null) {
    // The next row takes this one's place and its focus, but the last has no next.
    if (index === null || index === members.length - 1) {
      head.current?.focus({ preventScroll: true });
    }
    onSwap(members.filter((_, i) => index !== null && i !== index));
  }

  return (
    <div class="muster" data-open={open} data-legal={props.legal}>
      <button
        ref={head}
        type="button"
        class="muster-head"
        aria-expanded={open}
        onClick={props.onOpen}
      >
        {props.head}
      </button>
      {open && (
        <ul>
          {members.map((member, index) => (
            <li key={index} data-member={unitOf(member)}>
              {props.row(member, index)}
              <IconButton
                icon="close"
                label={words.say("builder-remove", { unit: words.say(`unit-${unitOf(member)}`) })}
                onClick={() => remove(index)}
              />
            </li>
          ))}
        </ul>
      )}
      {open && (
        <p>
          {members.length ? (
            <button type="button" class="text-button" data-clear onClick={() => remove(null)}>
              {words.say("builder-clear")}
            </button>
          ) : (
            words.say("builder-squad-empty")
          )}
          {props.children}
        </p>
      )}
    </div>
  );
}

/** Portraits side by side. */
export function Row({ figures, size = 34 }: { figures: FigureProps[]; size?: number }) {
  return (
    <span class="lineup">
      {figures.map((figure, index) => (
        <Portrait key={index} {...figure} size={size} />
      ))}
    </span>
  );
}
