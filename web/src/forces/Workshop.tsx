/** The frame of every force builder: the force, the pages that change it, and the verdict. */

import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../locale";
import { Dialog } from "../widgets/Dialog";
import { Switch } from "../widgets/Switch";
import "./builder.css";
import { useNarrow } from "../widgets/useNarrow";
import { Verdict } from "./Verdict";

/** With no room beside the others, the force is a page of its own, and comes first. */
export function usePages(others: string[], first: string) {
  const narrow = useNarrow();
  const pages = narrow ? ["force", ...others] : others;
  const [wanted, setPage] = useState("force");
  return { narrow, pages, page: pages.includes(wanted) ? wanted : first, setPage };
}

interface Props extends ComponentProps<typeof Verdict> {
  title: string;
  /** A class for the rule set's own styles, and the seat whose colour they use. */
  style?: string;
  seat?: string;
  paging: ReturnType<typeof usePages>;
  force: ComponentChildren;
  /** The open page. */
  children: ComponentChildren;
  /** Under both. */
  below?: ComponentChildren;
  total?: { points: number; text: string };
  onReset: () => void;
  onClose: () => void;
}

export function Workshop({ paging, total, style = "", onClose, ...props }: Props) {
  const words = useWords();
  return (
    <Dialog title={props.title} shape="full" onClose={onClose}>
      <div class={`dialog-body builder ${style}`} data-page={paging.page} data-seat={props.seat}>
        <Switch
          bare
          label={words.say("builder-page")}
          choices={paging.pages}
          chosen={paging.page}
          name={(it) => words.say(`builder-page-${it}`)}
          onChoose={paging.setPage}
        />
        <section class="builder-force" aria-label={words.say("builder-force")}>
          {props.force}
        </section>
        <div class="builder-pages">{props.children}</div>
        {props.below}
      </div>
      <div class="dialog-foot builder-foot">
        <Verdict review={props.review} failure={props.failure} />
        {total && (
          <strong class="builder-total" data-points={total.points}>
            {total.text}
          </strong>
        )}
        <button type="button" class="text-button" data-reset onClick={props.onReset}>
          {words.say("builder-reset")}
        </button>
        <button type="button" class="button primary" data-done onClick={onClose}>
          {words.say("builder-done")}
        </button>
      </div>
    </Dialog>
  );
}
