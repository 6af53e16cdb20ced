/** One draft, open: its map, its forms, its problems and what can be done with it. */

import { useEffect, useState } from "preact/hooks";
import { useStore } from "../app/store";
import { RulesContext } from "../art/context";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import type { Square } from "../view";
import { useNarrow } from "../widgets/useNarrow";
import type { Finding, Tile, Vocabulary } from "./api";
import { Bar } from "./Bar";
import type { Draft } from "./drafts";
import { Findings } from "./Findings";
import { FormContext } from "./forms/context";
import { PAGES, pageOf } from "./forms/pages";
import { Summary } from "./forms/Summary";
import { MapEditor } from "./map/MapEditor";
import { Sheet } from "./sheet/Sheet";
import { Trial } from "./trial/Trial";
import { useTrial } from "./trial/useTrial";
import { useActions } from "./useActions";
import { useReview } from "./useReview";

const MAP = { id: "map", icon: "map" };
const TRIAL = { id: "trial", icon: "summary" };

interface Props {
  draft: Draft;
  tiles: Tile[];
  vocabulary: Vocabulary;
}

export function Desk({ draft, tiles, vocabulary }: Props) {
  const { document: mission } = useStore(draft);
  const words = useWords(mission.rules);
  const narrow = useNarrow();
  const { findings, failure, figures = {}, current } = useReview(mission);
  const [wanted, setPage] = useState(MAP.id);
  const [focus, setFocus] = useState<{ squares: Square[] } | null>(null);
  const trial = useTrial(mission);
  const actions = useActions(draft, (card) => {
    setPage(TRIAL.id);
    trial.start(card);
  });
  const forms = PAGES[mission.rules];
  const pages = [...(narrow ? [MAP] : []), ...forms, TRIAL];
  const page = pages.find(({ id }) => id === wanted)?.id ?? forms[0]?.id;
  const Form = forms.find(({ id }) => id === page)?.Form;
  const title = words.authored(mission.title) || words.say("editor-untitled");

  useEffect(() => {
    document.title = `${title} · ${words.say("editor-title")}`;
  }, [title, words]);
  useEffect(() => {
    const stop = new AbortController();
    // A page that Back brings out of the browser's cache has heard of no change.
    for (const type of ["storage", "pageshow"])
      addEventListener(type, draft.follow, { signal: stop.signal });
    return () => stop.abort();
  }, [draft]);

  function visit({ path, squares }: Finding) {
    const id = pageOf(mission, path) ?? MAP.id;
    if (narrow || id !== MAP.id) setPage(id);
    if (squares.length) setFocus({ squares });
    // The nearest control: a problem may lie with one item of a list, or with a whole table.
    const names = path.map((_, i) => `[data-path="${path.slice(0, path.length - i).join(".")}"]`);
    requestAnimationFrame(() => {
      const field = names.map((it) => document.querySelector(it)).find(Boolean);
      field?.scrollIntoView({ block: "nearest" });
      field?.querySelector<HTMLElement>("input, select, textarea, button")?.focus();
    });
  }

  const troubled = (id: string) =>
    findings.some(({ path, mild }) => !mild && (pageOf(mission, path) ?? MAP.id) === id);
  return (
    <RulesContext.Provider value={mission.rules}>
      {actions.sheet && <Sheet {...actions.sheet} tiles={tiles} onClose={actions.closeSheet} />}
      <main class="desk" data-page={page} data-current={current} hidden={Boolean(actions.sheet)}>
        <Bar draft={draft} title={title} actions={actions} />
        <section class="desk-map" aria-label={words.say("editor-page-map")}>
          <MapEditor
            document={mission}
            onChange={draft.change}
            tiles={tiles}
            findings={findings}
            focus={focus}
            heat={trial.heat}
            route={figures.walk?.route ?? null}
          />
        </section>
        <nav class="desk-pages" aria-label={words.say("editor-pages")}>
          {pages.map(({ id, icon }) => (
            <button
              key={id}
              type="button"
              data-tab={id}
              data-troubled={troubled(id)}
              aria-pressed={id === page}
              onClick={() => setPage(id)}
            >
              <Icon name={icon} />
              {words.say(`editor-page-${id}`)}
            </button>
          ))}
        </nav>
        <FormContext.Provider
          value={{ document: mission, vocabulary, figures, findings, change: draft.change }}
        >
          <section key={page} class="desk-form" aria-label={words.say(`editor-page-${page}`)}>
            {Form && <Form />}
            {page === TRIAL.id && <Trial trial={trial} onStart={actions.simulate} />}
          </section>
          <section class="desk-verdict" aria-label={words.say("editor-verdict")}>
            <Summary />
            <Findings
              {...{ findings, failure, narrow }}
              known={current || findings.length > 0}
              onVisit={visit}
            />
          </section>
        </FormContext.Provider>
      </main>
    </RulesContext.Provider>
  );
}
