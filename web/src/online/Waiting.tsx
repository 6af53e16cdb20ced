import { usePlay } from "../game/context";
import { useWords } from "../locale";
import { nameOf } from "./names";
import { Presence } from "./Presence";
import { PLAYERS } from "./types";

/** Whose decision is awaited: a person's by name, or else a side's. */
export function Waiting() {
  const words = useWords();
  const { company, status, game } = usePlay().scene;
  const { seat = "", role } = status.view.decision ?? {};
  const player = PLAYERS.find((it) => company?.[it].seat === seat);
  if (!company || !player || game.seats[`${seat}/${role}`]) {
    return <>{words.say("ui-thinking", { seat })}</>;
  }
  const { name, seated, present } = company[player];
  const state = !seated ? "seat-empty" : present ? "deciding" : "away";
  return (
    <span data-waiting-for={state}>
      <Presence present={present} />{" "}
      {words.say(`online-${state}`, { name: nameOf(words, player, name) })}
    </span>
  );
}
