import { Store } from "./store";

export type Route = { screen: "menu"; mission: string | null } | { screen: "game"; id: string };

/** An opened file's id may hold any letter. A mistyped address is taken as it stands. */
function decoded(text: string): string {
  try {
    return decodeURI(text);
  } catch {
    return text;
  }
}

function parse(hash: string): Route {
  const [, screen, rest] = /^#\/(game|mission)\/([\w./~%-]+)$/.exec(hash) ?? [];
  if (screen === "game" && rest) return { screen, id: rest };
  return { screen: "menu", mission: rest ? decoded(rest) : null };
}

export const links = {
  menu: "#/",
  mission: (id: string) => `#/mission/${id}`,
  game: (id: string) => `#/game/${id}`,
};

export const router = new Store({ route: parse(location.hash) });

addEventListener("hashchange", () => router.set({ route: parse(location.hash) }));
