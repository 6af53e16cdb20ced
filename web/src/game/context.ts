import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Intents } from "../play/intents";
import type { Scene } from "../play/scene";
import type { Session } from "../play/session";

export interface Play {
  scene: Scene;
  session: Session;
  intents: Intents;
  /** In a replay: what takes the place of the dock. */
  Transport?: ComponentType;
}

export const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error("Only for the parts of the game screen");
  return play;
}
