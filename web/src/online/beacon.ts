/** The tab's title and icon, which call a player back from another. */

import { useEffect, useState } from "preact/hooks";
import plain from "../app/icon.svg";
import { recall, remember } from "../app/memory";
import { useWords } from "../locale";
import type { Scene } from "../play/scene";
import lit from "./beacon.svg";

const CALLS = { decision: "online-your-decision", message: "online-new-message" };
const MOST_REMEMBERED = 100;
/** Above this width the log, and the chat under it, are always on screen. */
const WIDE = "(min-width: 1001px)";

export function useBeacon(title: string, call: keyof typeof CALLS | null): void {
  const words = useWords();
  const full = `${call ? `● ${words.say(CALLS[call])} · ` : ""}${title} · Voidwreck`;
  useEffect(() => {
    document.title = full;
  }, [full]);
  useEffect(() => {
    const icon = document.querySelector("link[rel=icon]");
    if (!call) return;
    icon?.setAttribute("href", lit);
    return () => icon?.setAttribute("href", plain);
  }, [call]);
}

/** How many of the opponent's lines have come since the chat was last on screen, on any day. */
export function useUnread({ game, company, chat }: Scene, opened: boolean): number {
  const [read, setRead] = useState(() => recall<Record<string, number>>("read", {})[game.id] ?? 0);
  const latest = chat.at(-1)?.time;
  useEffect(() => {
    if (!latest) return;
    function look() {
      if (!latest || document.hidden || !(opened || matchMedia(WIDE).matches)) return;
      setRead(latest);
      const others = Object.entries(recall("read", {})).slice(-MOST_REMEMBERED);
      remember("read", { ...Object.fromEntries(others), [game.id]: latest });
    }
    look();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [latest, opened]);
  return chat.filter(({ time, by }) => time > read && by !== company?.you).length;
}
