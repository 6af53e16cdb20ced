/** A skirmish's default choices, set with the same builders as before a game. */

import { useMemo } from "preact/hooks";
import { usePreview } from "../../forces/usePreview";
import { useWords } from "../../locale";
import { SKIRMISH_MODES } from "../../menu/modes";
import type { Options } from "../../protocol";
import Agreement from "../../skirmish/Terms";
import type { SkirmishOptions } from "../../skirmish/view";
import { reviewForces } from "../api";
import type { SkirmishDocument } from "../document";
import { useForm } from "./context";
import { optionsOf, withOptions } from "./edits";
import { Fields } from "./Fields";

export function Terms() {
  const words = useWords();
  const { document, vocabulary, change } = useForm<SkirmishDocument>();
  const draft = useMemo(() => optionsOf(document) as Options, [document]);
  const { preview, failure } = usePreview(document.rules, draft, reviewForces);
  return (
    <>
      <p>{words.say("editor-terms-hint")}</p>
      <Agreement
        {...{ draft, preview, failure }}
        mode={SKIRMISH_MODES[0]}
        onChange={(it) => change(withOptions(document, it as SkirmishOptions))}
      />
      <Fields
        at={[]}
        fields={vocabulary.tables.terms?.filter(({ key }) => key === "round_limit")}
      />
    </>
  );
}
