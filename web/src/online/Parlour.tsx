/** The people at an online game, under its log. */

import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { usePlay } from "../game/context";
import { useWords } from "../locale";
import { Confirm } from "../widgets/Confirm";
import { Dialog } from "../widgets/Dialog";
import { IconButton } from "../widgets/IconButton";
import { Chat } from "./Chat";
import { Invitation, OtherLinks } from "./Links";
import { NameField } from "./NameField";
import { nameOf, playerOf } from "./names";
import { Presence, Spectators } from "./Presence";
import { Rematch } from "./Rematch";
import { Seats } from "./Seats";
import { type Company, PLAYERS } from "./types";

export function Parlour() {
  const words = useWords();
  const { scene, session } = usePlay();
  const { company, chat } = scene;
  const [open, setOpen] = useState(false);
  if (!company) return null;
  return (
    <section class="parlour" aria-label={words.say("online-chat")}>
      <header>
        {PLAYERS.map((player) => (
          <span key={player} data-player={player} data-seat={company[player].seat}>
            <Presence present={company[player].present} />
            <bdi>{nameOf(words, player, company[player].name)}</bdi>
          </span>
        ))}
        <Spectators count={company.spectators} />
        <IconButton
          icon="people"
          label={words.say("online-people")}
          onClick={() => setOpen(true)}
        />
      </header>
      <Chat session={session} company={company} lines={chat} />
      {open && <People company={company} onClose={() => setOpen(false)} />}
    </section>
  );
}

function People({ company, onClose }: { company: Company; onClose: () => void }) {
  const words = useWords();
  const { scene, session } = usePlay();
  const player = playerOf(company);
  const [name, setName] = useState(player ? company[player].name : "");
  const [freeing, setFreeing] = useState(false);
  const game = scene.game.id;

  function rename(event: Event) {
    event.preventDefault();
    session.tell({ type: "rename", name });
  }

  function free() {
    session.tell({ type: "reinvite" });
    setFreeing(false);
  }

  return (
    <Dialog title={words.say("online-people")} shape="narrow" onClose={onClose}>
      <div class="dialog-body people">
        <Seats company={company} rules={scene.mission.rules} />
        <Invitation game={game} company={company} />
        {player && (
          <form class="link" onSubmit={rename}>
            <NameField name={name} onChange={setName} />
            <button type="submit" class="button">
              {words.say("online-rename")}
            </button>
          </form>
        )}
        <OtherLinks game={game} company={company} />
        {player === "host" && company.guest.seated && (
          <button
            type="button"
            class="button danger"
            data-reinvite
            onClick={() => setFreeing(true)}
          >
            <Icon name="person" /> {words.say("online-reinvite")}
          </button>
        )}
        <Rematch />
      </div>
      {freeing && (
        <Confirm action={words.say("online-reinvite")} onYes={free} onNo={() => setFreeing(false)}>
          {words.say("online-reinvite-warning", {
            name: nameOf(words, "guest", company.guest.name),
          })}
        </Confirm>
      )}
    </Dialog>
  );
}
