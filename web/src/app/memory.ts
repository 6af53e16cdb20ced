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

export function remember(name: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`voidwreck.${name}`, text);
    unstored.delete(name);
  } catch {
    unstored.set(name, text);
  }
}
