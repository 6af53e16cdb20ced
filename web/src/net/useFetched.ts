import { useEffect, useState } from "preact/hooks";

/** What `fetch` gave for this very key, or else the message to show in its place. */
export function useFetched<T>(key: string, fetch: () => Promise<T>) {
  const [answer, setAnswer] = useState<{ key: string; value?: T }>();
  useEffect(() => {
    let wanted = true;
    fetch().then(
      (value) => wanted && setAnswer({ key, value }),
      () => wanted && setAnswer({ key }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  const current = answer?.key === key;
  return {
    value: current ? answer.value : undefined,
    excuse: current ? "ui-unreachable" : "ui-loading",
  };
}
