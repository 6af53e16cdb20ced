import type { GameCard, MissionCard, NewGame } from "../protocol";
import type { Notice } from "../view";

const UNREACHABLE: Notice = { message: "ui-unreachable", args: {}, rule: null };

class Refusal extends Error {
  constructor(readonly notice: Notice) {
    super(notice.message);
  }
}

/** What to tell the player about a failed call. */
export function explain(error: unknown): Notice {
  return error instanceof Refusal ? error.notice : UNREACHABLE;
}

async function call(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/${path}`, init);
  if (response.ok) return response;
  const body = await response.json();
  throw new Refusal(typeof body?.message === "string" ? body : UNREACHABLE);
}

export async function listMissions(): Promise<MissionCard[]> {
  return (await call("missions")).json();
}

export async function listGames(): Promise<GameCard[]> {
  return (await call("games")).json();
}

export async function createGame(game: NewGame): Promise<GameCard> {
  const headers = { "Content-Type": "application/json" };
  return (await call("games", { method: "POST", headers, body: JSON.stringify(game) })).json();
}

export async function deleteGame(id: string): Promise<void> {
  await call(`games/${id}`, { method: "DELETE" });
}
