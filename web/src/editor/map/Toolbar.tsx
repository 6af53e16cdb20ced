import { Icon } from "../../art/Icon";
import { useWords } from "../../locale";
import type { Bench } from "./bench";
import { type Command, ON_LEVEL } from "./commands";
import { nameOf } from "./names";
import { MOST_LEVELS } from "./painting";
import { HAND_TOOLS } from "./tools";

interface ButtonProps {
  id: string;
  icon: string;
  shortcut?: string | undefined;
  pressed?: boolean;
  onClick: () => void;
}

function Button({ id, icon, shortcut, pressed, onClick }: ButtonProps) {
  const words = useWords();
  const name = nameOf(words, id);
  const keys = shortcut?.replace("Control", "Ctrl").replace("Delete", words.say("map-key-delete"));
  return (
    <button
      type="button"
      class="icon-button"
      data-tool={id}
      title={keys ? `${name} (${keys})` : name}
      aria-label={name}
      aria-keyshortcuts={shortcut}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

export function Commands({ bench, commands }: { bench: Bench; commands: Command[] }) {
  return (
    <>
      {commands
        .filter(({ offered }) => offered(bench))
        .map(({ id, icon = `map-${id}`, key, run }) => (
          <Button key={id} id={id} icon={icon} shortcut={key} onClick={() => run(bench)} />
        ))}
    </>
  );
}

interface Props {
  bench: Bench;
  /** The levels that have a problem. */
  troubled: number[];
  /** There is a route to show. */
  routed: boolean;
}

export function Toolbar({ bench, troubled, routed }: Props) {
  const { routeShown } = bench.state;
  const words = useWords();
  const { levels, document } = bench.chart;
  const layered = document.rules === "modern";
  return (
    <div class="map-toolbar">
      {HAND_TOOLS.map((tool) => (
        <Button
          key={tool.id}
          id={tool.id}
          icon={`map-${tool.id}`}
          shortcut={tool.key}
          pressed={tool === bench.state.tool}
          onClick={() => bench.take(tool)}
        />
      ))}
      <hr />
      <Commands bench={bench} commands={ON_LEVEL} />
      {routed && (
        <Button
          id="route"
          icon="map-route"
          pressed={routeShown}
          onClick={() => bench.set({ routeShown: !routeShown })}
        />
      )}
      <div class="map-levels">
        {(layered || levels > 1) && <span class="eyebrow">{words.say("map-levels")}</span>}
        {Array.from({ length: layered || levels > 1 ? levels : 0 }, (_, level) => (
          <button
            key={level}
            type="button"
            data-level={level}
            data-troubled={troubled.includes(level)}
            aria-label={words.say("board-level", { number: level + 1 })}
            aria-pressed={level === bench.state.level}
            onClick={() => bench.goTo(level)}
          >
            {level + 1}
          </button>
        ))}
        {layered && levels < MOST_LEVELS && (
          <Button id="add-level" icon="zoom-in" onClick={() => bench.addLevel()} />
        )}
        {levels > 1 && (
          <Button id="remove-level" icon="trash" onClick={() => bench.removeLevel()} />
        )}
      </div>
    </div>
  );
}
