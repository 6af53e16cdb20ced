/** What the screen shows, worked out from a session's state. */

import type { Spot } from "../board/types";
import { type Manner, mannerOf } from "../game/manner";
import type { Prompt } from "../protocol";
import type { Notice, Piece, Seat, View } from "../view";
import { Choices, kindOfTool } from "./choices";
import type { Inspection, State, Table } from "./session";

export interface Scene extends State, Table {
  view: View;
  manner: Manner;
  /** The question that can be answered from what is on screen. */
  prompt: Prompt | null;
  subject: Piece | undefined;
  choices: Choices;
  /** The choices are those of the pending decision, and a click would be heard. */
  ready: boolean;
  /** The seat for which the curtain is down. */
  curtain: Seat | null;
  /** The seats played at this screen: none for a spectator. */
  humans: Seat[];
}

export function sceneOf(state: State, table: Table): Scene {
  const { status, picture, game } = table;
  const { behind, selected, peeking, unveiled, link, waiting } = state;
  const humans = table.mission.seats.filter((seat) =>
    game.online ? seat === game.online.seat : game.seats[seat] === "human",
  );
  const veiled = humans.length > 1 && status.prompt?.secret && status.prompt.seat !== unveiled;
  const watching = behind && picture.view.turn !== status.prompt?.seat;
  const prompt = watching || veiled ? null : status.prompt;
  const inspected = selected !== null && Boolean(prompt?.pieces.includes(selected));
  // The previous inspection stands in for a moment, so that the action bar does not flicker.
  const inspection = inspected ? state.inspection : null;
  const fresh = !inspected || isFresh(inspection, state, table);
  const offers = [...(inspection?.offers ?? []), ...(prompt?.offers ?? [])];
  const subject = status.view.pieces.find(({ id }) => id === selected);
  const manner = mannerOf(table.mission.rules);
  return {
    ...state,
    ...table,
    manner,
    view: status.peek[peeking ?? unveiled ?? ""] ?? picture.view,
    prompt,
    inspection,
    subject,
    choices: new Choices(offers, status.view, subject, state.tool, manner.kinds),
    ready: prompt !== null && fresh && !behind && !waiting && link === "open",
    curtain: veiled && !behind ? (status.prompt?.seat ?? null) : null,
    humans,
  };
}

function isFresh(inspection: Inspection | null, state: State, { status }: Table): boolean {
  return (
    inspection?.number === status.number &&
    inspection.piece === state.selected &&
    inspection.payment === state.payment
  );
}

/** The rule that stops the selected piece from acting on this very square, if there is one. */
export function obstacleAt(
  { inspection, tool, view, choices }: Scene,
  { square }: Spot,
): Notice | undefined {
  if (!square) return undefined;
  // Whoever points at an open door most likely wants to walk through it.
  const meant = (kind: string) =>
    tool
      ? kind === kindOfTool(tool)
      : !choices.kind(kind).aim && (kind !== "door" || view.doors[square] === "closed");
  return inspection?.unavailable.find((it) => it.square === square && meant(it.kind))?.reason;
}
