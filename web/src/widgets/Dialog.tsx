import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../locale";
import "./dialog.css";
import { IconButton } from "./IconButton";

interface Props {
  title: string;
  /** A class that gives the dialog its shape. */
  shape: "full" | "wide" | "narrow" | "drawer";
  onClose: () => void;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. The child marked `data-focus` takes the keyboard. */
export function Dialog({ title, shape, onClose, children }: Props) {
  const words = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-focus]")?.focus({ preventScroll: true });
    // Closing before removal hands the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same, through onCancel.
    <dialog
      ref={dialog}
      class={`dialog ${shape}`}
      aria-labelledby={heading}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onClick={({ target, detail }) => target === dialog.current && detail === 1 && onClose()}
    >
      <div class="dialog-frame">
        <div class="dialog-head">
          <h2 id={heading}>{title}</h2>
          <IconButton icon="close" label={words.say("ui-close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
