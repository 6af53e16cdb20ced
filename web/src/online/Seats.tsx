import { Portrait } from "../art/Portrait";
import { mannerOf } from "../game/manner";
import { useWords } from "../locale";
import { nameOf } from "./names";
import { Presence } from "./Presence";
import { type Company, PLAYERS } from "./types";

interface Props {
  company: Company;
  rules: string;
  /** The game has not started, and perhaps its sides are still to be bid for. */
  waiting?: boolean;
  bidding?: boolean;
}

/** The two players, face to face. */
export function Seats({ company, rules, waiting, bidding }: Props) {
  const words = useWords();
  return (
    <ul class="seats">
      {PLAYERS.map((player) => {
        const { seat, name, seated, ready, present } = company[player];
        const free = company.you === "invited" ? "online-free-for-you" : "online-free";
        return (
          <li key={player} data-player={player} data-seat={bidding ? "" : seat} data-free={!seated}>
            <Portrait {...mannerOf(rules).emblem(bidding ? "aliens" : seat, !!bidding)} size={72} />
            <span class="eyebrow">{words.say(bidding ? "online-bidder" : `seat-${seat}`)}</span>
            <strong>
              {seated && <Presence present={present} />}
              <bdi>{seated ? nameOf(words, player, name) : words.say(free)}</bdi>
            </strong>
            <small>
              {[
                player === company.you && "online-you",
                waiting && seated && (ready ? "online-ready" : "online-not-ready"),
              ]
                .flatMap((it) => (it ? words.say(it) : []))
                .join(" · ")}
            </small>
          </li>
        );
      })}
    </ul>
  );
}
