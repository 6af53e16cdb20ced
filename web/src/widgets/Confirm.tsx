import type { ComponentChildren } from "preact";
import { useWords } from "../locale";
import { Dialog } from "./Dialog";

interface Props {
  /** What a yes would do; it titles the dialog and labels its button. */
  action: string;
  onYes: () => void;
  onNo: () => void;
  children: ComponentChildren;
}

export function Confirm({ action, onYes, onNo, children }: Props) {
  const words = useWords();
  return (
    <Dialog title={words.say("ui-confirm", { action })} shape="narrow" onClose={onNo}>
      <div class="dialog-body">{children}</div>
      <div class="dialog-foot">
        <button type="button" class="button" onClick={onNo}>
          {words.say("ui-cancel")}
        </button>
        <button type="button" class="button primary" data-focus data-confirm onClick={onYes}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
