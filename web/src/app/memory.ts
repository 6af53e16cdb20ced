/** What the browser keeps between visits. With storage turned off, it lasts as long as the page. */

const unstored = new Map<string, string>();

export function recall<T>(name: string, otherwise: T): T {
  try {
    const text = unstored.get(name) ?? localStorage.getItem(`voidwreck.${name}`);
    const value = JSON.parse(text ?? "null") ?? otherwise;
    return value.constructor === otherwise?.constructor ? value : otherwise;
  } catch {
    return otherwise;
  }
}

/** False if it will last only as long as the page. */
export function remember(name: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`voidwreck.${name}`, text);
    unstored.delete(name);
  } catch {
    unstored.set(name, text);
  }
  return !unstored.has(name);
}

export function forget(name: string): void {
  unstored.delete(name);
  try {
    localStorage.removeItem(`voidwreck.${name}`);
  } catch {
    // Then it was never stored.
  }
}

export function recallNames(prefix: string): string[] {
  const names = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) names.add(key.replace(/^voidwreck\./, ""));
  } catch {
    // Then all are in memory.
  }
  return [...names].filter((name) => name.startsWith(prefix));
}
