import { useRef, useState } from "preact/hooks";
import { links } from "../app/route";
import { useStore } from "../app/store";
import { Icon } from "../art/Icon";
import { useWords } from "../locale";
import { keyring } from "../net/keys";
import type { Company } from "./types";
import { absolute, visitor } from "./visitor";

interface Props {
  game: string;
  company: Company;
}

export function Invitation({ game, company: { invitation } }: Props) {
  const words = useWords();
  const { private: alone } = useStore(visitor);
  if (!invitation) return null;
  return (
    <>
      <Link kind="invitation" link={links.join(game, invitation)} />
      {alone && (
        <p class="caveat">
          <Icon name="warning" /> <span>{words.say("online-private")}</span>
          <code>voidwreck serve --host 0.0.0.0</code>
        </p>
      )}
    </>
  );
}

export function OtherLinks({ game, company: { watching } }: Props) {
  if (!watching) return null;
  return (
    <>
      <Link kind="watch" link={links.watch(game, watching)} />
      <Link kind="own" link={links.own(keyring(), game)} />
    </>
  );
}

function Link({ kind, link }: { kind: "invitation" | "watch" | "own"; link: string }) {
  const words = useWords();
  useStore(visitor);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  const url = absolute(link);

  async function copy() {
    field.current?.select();
    // Browsers keep the clipboard from pages served without TLS, as on a home network.
    const done = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    if (done || document.execCommand("copy")) setCopied(url);
  }

  return (
    <div class="link" data-link-kind={kind}>
      <label class="field">
        <span class="eyebrow">{words.say(`online-${kind}-link`)}</span>
        <input
          ref={field}
          readOnly
          value={url}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <button
        type="button"
        class={kind === "invitation" ? "button primary" : "button"}
        onClick={copy}
      >
        <Icon name={copied === url ? "check" : "link"} />
        <span aria-live="polite">
          {words.say(copied === url ? "online-copied" : "online-copy")}
        </span>
      </button>
      <p>{words.say(`online-${kind}-hint`)}</p>
    </div>
  );
}
