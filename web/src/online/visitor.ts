/** What this browser is to the server. */

import { Store } from "../app/store";
import { explain, get } from "../net/api";
import type { Notice } from "../view";

interface Visitor {
  /** Null until the server has said. */
  owner: boolean | null;
  /** Where other computers find the server. */
  url: string | null;
  /** No other computer can. */
  private: boolean;
  problem: Notice | null;
}

export const visitor = new Store<Visitor>({
  owner: null,
  url: null,
  private: false,
  problem: null,
});

export async function identify(): Promise<void> {
  try {
    visitor.set({ ...(await get<Visitor>("visitor")), problem: null });
  } catch (error) {
    visitor.set({ problem: explain(error) });
  }
}

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A link for another computer. The address that brought this one here is best, if it travels. */
export function absolute(link: string): string {
  const local = LOOPBACK.test(location.hostname);
  return `${(local && visitor.state.url) || location.origin}/${link}`;
}
