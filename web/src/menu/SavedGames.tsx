import { useEffect, useState } from "preact/hooks";
import { links } from "../app/route";
import { useStore } from "../app/store";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { deleteGame, explain, listGames } from "../net/api";
import { visitor } from "../online/visitor";
import type { GameCard } from "../protocol";
import { lessonOf } from "../tutorial/syllabus";
import type { Notice } from "../view";
import { Confirm } from "../widgets/Confirm";
import { IconButton } from "../widgets/IconButton";
import { modeOf } from "./modes";

/** One row of them, so that the missions stay on the first screen. */
const SHOWN_AT_FIRST = 3;

/** An opponent is waiting for this browser's player. */
const isDue = ({ online, deciding }: GameCard) =>
  online?.lobby === false && deciding === online.seat;

export function SavedGames() {
  const words = useWords();
  const [games, setGames] = useState<GameCard[]>([]);
  const [all, setAll] = useState(false);
  const [doomed, setDoomed] = useState<GameCard | null>(null);
  const [problem, setProblem] = useState<Notice | null>(null);
  const report = (error: unknown) => setProblem(explain(error));
  useEffect(() => {
    listGames()
      .then((all) => all.filter(({ mission }) => !lessonOf(mission)))
      .then((all) => setGames(all.sort((a, b) => +isDue(b) - +isDue(a))), report);
  }, []);

  function remove({ id }: GameCard) {
    setDoomed(null);
    deleteGame(id).then(() => setGames((kept) => kept.filter((game) => game.id !== id)), report);
  }

  if (!games.length && !problem) return null;
  return (
    <section aria-labelledby="saved">
      <div class="section-head">
        <h2 id="saved">{words.say("ui-saved")}</h2>
        {games.length > SHOWN_AT_FIRST && (
          <button
            type="button"
            class="text-button"
            aria-expanded={all}
            onClick={() => setAll(!all)}
          >
            {words.say(all ? "ui-show-fewer" : "ui-show-all", { count: games.length })}
          </button>
        )}
      </div>
      {problem && (
        <p class="warning" role="alert">
          {words.tell(problem)}
        </p>
      )}
      <ul class="saved">
        {(all ? games : games.slice(0, SHOWN_AT_FIRST)).map((game) => (
          <Saved key={game.id} game={game} onDelete={() => setDoomed(game)} />
        ))}
      </ul>
      {doomed && (
        <Confirm
          action={words.say("ui-delete")}
          onYes={() => remove(doomed)}
          onNo={() => setDoomed(null)}
        >
          {words.say("ui-delete-warning", { title: words.authored(doomed.title) })}
        </Confirm>
      )}
    </section>
  );
}

function Saved({ game, onDelete }: { game: GameCard; onDelete: () => void }) {
  const words = useWords(game.rules);
  const { owner } = useStore(visitor);
  const { outcome, round, online } = game;
  const due = isDue(game);
  const [, opponent] =
    Object.entries(online?.names ?? {}).find(([it]) => it !== online?.seat) ?? [];
  const mode = opponent
    ? words.say("online-against", { name: opponent })
    : words.say(`ui-mode-${online ? "online" : modeOf(game.seats)}`);
  const title = words.authored(game.title);
  const date = new Date(game.updated * 1000).toLocaleString(words.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const progress = outcome
    ? words.say("ui-outcome", { winner: outcome.winner ?? outcome.result })
    : words.say(online?.lobby ? "online-card-lobby" : "ui-round", { round });
  return (
    <li data-game={game.id} data-due={due}>
      <a href={links.game(game.id)}>
        <Icon name={outcome ? "check" : "play"} />
        <span>
          <strong>{title}</strong> {due ? <b>{words.say("online-your-decision")}</b> : progress}
          <small>
            {mode} · {words.say(`menu-rules-${game.rules}`)} · {date}
          </small>
        </span>
      </a>
      {!online?.lobby && (
        <IconButton
          icon="replay"
          label={words.say("replay-watch-game", { title })}
          onClick={() => location.assign(links.replay({ shelf: "games", id: game.id }))}
        />
      )}
      {owner && (
        <IconButton
          icon="trash"
          label={words.say("ui-delete-game", { title })}
          onClick={onDelete}
        />
      )}
    </li>
  );
}
