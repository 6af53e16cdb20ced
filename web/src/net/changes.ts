/** `[value]` replaces, `[]` deletes, and an object holds the changes of some keys or indexes. */
export type Change = [unknown] | [] | { [key: string]: Change };

/** The value after a change that `records/changes.py` made. What stays the same is shared. */
export function changed<T>(before: T, change: Change): T {
  if (Array.isArray(change)) return change[0] as T;
  if (Array.isArray(before)) {
    return before.map((item, index) => (change[index] ? changed(item, change[index]) : item)) as T;
  }
  const after = new Map(Object.entries(before as object));
  for (const [key, part] of Object.entries(change)) {
    if (Array.isArray(part) && !part.length) after.delete(key);
    else after.set(key, changed(after.get(key), part));
  }
  return Object.fromEntries(after) as T;
}
