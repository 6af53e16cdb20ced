import { Icon } from "../art/Icon";
import { useWords } from "../locale";

/** Filled or hollow, so that it reads without its colour. */
export function Presence({ present }: { present: boolean }) {
  const label = useWords().say(present ? "online-present" : "online-absent");
  return <i class="presence" role="img" data-present={present} title={label} aria-label={label} />;
}

export function Spectators({ count }: { count: number }) {
  const label = useWords().say("online-spectators", { count });
  if (!count) return null;
  return (
    <span class="spectators" role="img" title={label} aria-label={label}>
      <Icon name="peek" size="1.1em" /> {count}
    </span>
  );
}
