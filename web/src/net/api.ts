import { noticeOf } from "../locale/words";
import type { GameCard, MissionCard, NewGame, OpenedMission, Preview } from "../protocol";
import type { Notice } from "../view";
import { keysFor } from "./keys";

const LARGEST_MISSION = 2 ** 20;
const UNREACHABLE = noticeOf("ui-unreachable");

export class Refusal extends Error {
  constructor(readonly notice: Notice) {
    super(notice.message);
  }
}

/** What to tell the player about a failed call. */
export function explain(error: unknown): Notice {
  return error instanceof Refusal ? error.notice : UNREACHABLE;
}

/** Every call to the server goes through here, which presents this browser's keys. */
export async function call(path: string, init?: RequestInit): Promise<Response> {
  const keys = keysFor(/^games\/([^/?]+)/.exec(path)?.[1]);
  const headers = { ...init?.headers, "Voidwreck-Keys": keys };
  const response = await fetch(`/api/${path}`, { ...init, headers });
  if (response.ok) return response;
  const body = await response.json();
  throw new Refusal(typeof body?.message === "string" ? body : UNREACHABLE);
}

export async function post<T>(path: string, body: unknown, signal?: AbortSignal): Promise<T> {
  const headers = { "Content-Type": "application/json" };
  return (await call(path, { method: "POST", headers, body: JSON.stringify(body), signal })).json();
}

export async function get<T>(path: string): Promise<T> {
  return (await call(path)).json();
}

export async function uploadMission<T>(path: string, file: File): Promise<T> {
  // One byte past the limit is enough for the server to say so.
  return (await call(path, { method: "POST", body: file.slice(0, LARGEST_MISSION + 1) })).json();
}

export const listMissions = () => get<MissionCard[]>("missions");

export const openMission = (file: File) =>
  uploadMission<OpenedMission>(`missions?name=${encodeURIComponent(file.name)}`, file);

export const listGames = () => get<GameCard[]>("games");

export function createGame(game: NewGame): Promise<GameCard> {
  return post("games", game);
}

export async function deleteGame(id: string): Promise<void> {
  await call(`games/${id}`, { method: "DELETE" });
}

export function previewMission<Review>(mission: string, options: object): Promise<Preview<Review>> {
  return post("preview", { mission, options });
}

/** The game that a guest waits for, with what they would bring to it. */
export function previewChoice<Review>(game: string, choice: unknown): Promise<Preview<Review>> {
  return post(`games/${game}/preview`, { choice: choice ?? null });
}
