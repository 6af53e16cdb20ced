import { useEffect } from "preact/hooks";
import { useStore } from "../app/store";
import { useWords } from "../locale";
import { IconButton } from "../widgets/IconButton";
import { setMuted, speaker, wake } from "./speaker";

/** The switch in the top bar. While it is on screen, any gesture wakes the speaker. */
export function Mute() {
  const { muted } = useStore(speaker);
  useEffect(() => {
    const stop = new AbortController();
    for (const type of ["click", "keydown"]) addEventListener(type, wake, { signal: stop.signal });
    wake();
    return () => stop.abort();
  }, []);
  return (
    <IconButton
      icon={muted ? "silence" : "sound"}
      label={useWords().say(muted ? "sound-on" : "sound-off")}
      onClick={() => setMuted(!muted)}
    />
  );
}
