import { adopt, keepPass } from "../net/keys";
import type { Source } from "../replay/api";
import { Store } from "./store";

export type Route =
  | { screen: "menu"; mission: string | null }
  | { screen: "editor"; draft: string }
  | { screen: "game"; id: string; invited?: boolean }
  | { screen: "replay"; source: Source; position: number; eyes?: string };

/** An opened file's id may hold any letter. A mistyped address is taken as it stands. */
function decoded(text: string): string {
  try {
    return decodeURI(text);
  } catch {
    return text;
  }
}

/** Tokens travel after the #, which browsers send to no server and put in no Referer. */
function parse(hash: string): Route {
  const [, keys, game] = /^#\/key\/([\da-f.]+)(?:\/(\w+))?/.exec(hash) ?? [];
  if (keys) {
    adopt(keys.split("."));
    // Out of the address bar, from which it might be copied or seen.
    history.replaceState(null, "", game ? links.game(game) : links.menu);
    return parse(location.hash);
  }
  const [, kind, id, pass] = /^#\/(join|watch)\/(\w+)\/([\da-f]+)/.exec(hash) ?? [];
  if (id && pass) {
    keepPass(id, pass);
    return { screen: "game", id, invited: kind === "join" };
  }
  const [, shown, name, position = 0, eyes] =
    /^#\/(replay|history)\/(\w+)(?:\/(\d+)(?:\/(\w+))?)?$/.exec(hash) ?? [];
  if (name) {
    const shelf = shown === "replay" ? "games" : "histories";
    return { screen: "replay", source: { shelf, id: name }, position: Number(position), eyes };
  }
  const [editor, draft = ""] = /^#\/editor(?:\/(.*))?$/.exec(hash) ?? [];
  if (editor) return { screen: "editor", draft: decoded(draft) };
  const [, screen, rest] = /^#\/(game|mission)\/([\w./~%-]+)$/.exec(hash) ?? [];
  if (screen === "game" && rest) return { screen, id: rest };
  return { screen: "menu", mission: rest ? decoded(rest) : null };
}

export const links = {
  menu: "#/",
  mission: (id: string) => `#/mission/${id}`,
  random: "#/mission/random",
  editor: (draft?: string) => (draft ? `#/editor/${encodeURI(draft)}` : "#/editor"),
  game: (id: string) => `#/game/${id}`,
  replay: ({ shelf, id }: Source, ...moment: [position?: number, eyes?: string]) =>
    ["#", shelf === "games" ? "replay" : "history", id, ...moment].join("/"),
  join: (id: string, pass: string) => `#/join/${id}/${pass}`,
  watch: (id: string, pass: string) => `#/watch/${id}/${pass}`,
  own: (keys: string[], id: string) => `#/key/${keys.join(".")}/${id}`,
};

export const router = new Store({ route: parse(location.hash) });

addEventListener("hashchange", () => router.set({ route: parse(location.hash) }));
