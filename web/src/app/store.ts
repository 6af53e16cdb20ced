import { useLayoutEffect, useState } from "preact/hooks";

/** A value that components can watch. */
export class Store<T extends object> {
  private readonly watchers = new Set<() => void>();

  constructor(public state: T) {}

  set(change: Partial<T>): void {
    this.state = { ...this.state, ...change };
    for (const watcher of this.watchers) watcher();
  }

  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

export function useStore<T extends object>(store: Store<T>): T {
  const [, redraw] = useState(store.state);
  useLayoutEffect(() => {
    redraw(store.state);
    return store.watch(() => redraw(store.state));
  }, [store]);
  return store.state;
}
