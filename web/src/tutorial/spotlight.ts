import { Store } from "../app/store";
import type { Square } from "../view";

/** The square that the coach is pointing at, which the camera keeps in sight. */
export const spotlight = new Store<{ square: Square | null }>({ square: null });
