import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Figures, Finding, Vocabulary } from "../api";
import {
  type Change,
  type HulkDocument,
  type MissionDocument,
  type Path,
  withValue,
} from "../document";

interface Form<T> {
  document: T;
  vocabulary: Vocabulary;
  figures: Figures;
  findings: Finding[];
  change: Change;
}

export const FormContext = createContext<Form<MissionDocument> | null>(null);

/** A form is shown only for the rules that `pages.ts` lists it under, which settles `T`. */
export function useForm<T extends MissionDocument = HulkDocument>() {
  const form = useContext(FormContext) as Form<T>;
  return {
    ...form,
    /** What is `typed` into one field is undone in one step. */
    set: (path: Path, value: unknown, typed = false) =>
      form.change(withValue(form.document, path, value), typed ? path.join(".") : undefined),
    isWrong: (path: Path) =>
      form.findings.some((it) => !it.mild && path.every((key, i) => it.path[i] === key)),
  };
}
