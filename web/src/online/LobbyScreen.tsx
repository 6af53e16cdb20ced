/** Before an online game: the invitation, the briefing, and what each player brings. */

import { useEffect, useState } from "preact/hooks";
import { links } from "../app/route";
import { Backdrop } from "../art/Backdrop";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { MissionBriefing } from "../menu/MissionBriefing";
import { ruleSet } from "../menu/rule-sets";
import type { Session } from "../play/session";
import { LanguageSwitch } from "../widgets/LanguageSwitch";
import { useBeacon } from "./beacon";
import { Chat } from "./Chat";
import { Invitation, OtherLinks } from "./Links";
import "./lobby.css";
import { NameField } from "./NameField";
import { nameOf, ownName, playerOf } from "./names";
import { agreed } from "./Rematch";
import { Seal } from "./Seal";
import { Seats } from "./Seats";
import type { Company, Lobby, Player } from "./types";

interface Props {
  session: Session;
  lobby: Lobby;
  company: Company;
}

export function LobbyScreen({ session, lobby, company }: Props) {
  const words = useWords();
  const { game, mission, timer, brings, hash } = lobby;
  const { link, notices, chat } = session.state;
  const { you, host, guest } = company;
  const player = playerOf(company);
  const title = words.authored(mission.title);
  const due = player && !company[player].ready;
  const awaited = host.ready ? "guest" : "host";
  useBeacon(title, due && you !== "invited" ? "decision" : null);
  return (
    <div class="lobby" data-you={you}>
      <div class="vista">
        <Backdrop />
      </div>
      <header>
        <a class="button" href={links.menu}>
          <Icon name="back" /> {words.say("ui-menu")}
        </a>
        <LanguageSwitch bare />
      </header>
      <main>
        <div class="lobby-title">
          <p class="eyebrow">
            {you === "invited"
              ? words.say(host.name ? "online-invited-by" : "online-invited", { name: host.name })
              : words.say(player ? "online-lobby" : "online-spectating")}
          </p>
          <h1>{title}</h1>
          <p>
            {words.say(`menu-group-${mission.rules}`)}
            {timer && ` · ${words.say("online-timer")}`}
          </p>
        </div>
        <section class="lobby-table" aria-label={words.say("online-people")}>
          <Seats
            company={company}
            rules={mission.rules}
            waiting={game.online?.lobby}
            bidding={brings === "bids"}
          />
          <Invitation game={game.id} company={company} />
          {due ? (
            <Entrance {...{ session, lobby, company, player }} />
          ) : (
            guest.seated && (
              <p role="status">
                {words.say("online-waiting", {
                  name: nameOf(words, awaited, company[awaited].name),
                })}
              </p>
            )
          )}
          <div role="alert" class="warning">
            {link === "lost" && <p>{words.say("ui-link-lost")}</p>}
            {notices.map((notice) => (
              <p key={notice.message}>{words.tell(notice)}</p>
            ))}
          </div>
          {you !== "invited" && <Chat session={session} company={company} lines={chat} />}
          {company.watching && (
            <details class="more-links">
              <summary>
                <Icon name="link" size="1em" /> {words.say("online-more-links")}
              </summary>
              <OtherLinks game={game.id} company={company} />
            </details>
          )}
          <Seal hash={hash} />
        </section>
        <section class="lobby-briefing" aria-label={words.say("ui-briefing")}>
          <h2 class="unseen">{words.say("ui-briefing")}</h2>
          <MissionBriefing mission={mission} />
        </section>
      </main>
    </div>
  );
}

function Entrance({ session, lobby, company, player }: Props & { player: Player }) {
  const words = useWords();
  const [name, setName] = useState(company[player].name || ownName());
  const [choice, setChoice] = useState(lobby.choice);
  const { Bring } = ruleSet(lobby.mission.rules);
  const ready = () => session.tell({ type: "ready", name, choice: choice ?? null });
  useEffect(() => {
    if (agreed.delete(lobby.game.id) && !lobby.brings) ready();
  }, []);
  return (
    <>
      {lobby.brings && Bring && (
        <Bring
          game={lobby.game.id}
          seat={company[player].seat}
          choice={choice}
          onChange={setChoice}
        />
      )}
      <form
        class="entrance"
        onSubmit={(event) => {
          event.preventDefault();
          ready();
        }}
      >
        <NameField name={name} onChange={setName} />
        <button type="submit" class="button primary large" data-sit>
          {words.say(company.you === "invited" ? "online-sit" : "online-am-ready")}
          <Icon name="chevron" />
        </button>
      </form>
    </>
  );
}
