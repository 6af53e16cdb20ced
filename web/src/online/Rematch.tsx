import { links } from "../app/route";
import { usePlay } from "../game/context";
import { useWords } from "../locale";
import { passFor } from "../net/keys";
import { playerOf } from "./names";

/** The rematches just accepted, whose lobbies need not ask again. */
export const agreed = new Set<string>();

/** It shows nothing for a game at one screen, or one that is not over. */
export function Rematch() {
  const words = useWords();
  const { scene, session } = usePlay();
  const { company, game, status } = scene;
  if (!company || !status.view.outcome) return null;
  const { rematch, you } = company;
  if (!playerOf(company)) {
    const pass = passFor(game.id);
    return rematch && pass ? (
      <a class="button primary" data-rematch href={links.watch(rematch.id, pass)}>
        {words.say("online-rematch-watch")}
      </a>
    ) : null;
  }
  const stage = !rematch ? "ask" : rematch.by === you ? "open" : "accept";

  function ask() {
    if (session.guard.allow() && session.tell({ type: "rematch" }) && rematch)
      agreed.add(rematch.id);
  }

  return (
    <button type="button" class="button primary" data-rematch={stage} onClick={ask}>
      {words.say(`online-rematch-${stage}`)}
    </button>
  );
}
