import { useLatest } from "./useLatest";

/** What `fetch` gave for this very key, or else the message to show in its place. */
export function useFetched<T>(key: string, fetch: () => Promise<T>) {
  const { answer, failure, waiting, current } = useLatest(key, fetch);
  return {
    value: current ? answer : undefined,
    failure: waiting ? undefined : failure,
    excuse: waiting ? "ui-loading" : "ui-unreachable",
  };
}
