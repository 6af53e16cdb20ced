import { useLayoutEffect, useRef } from "preact/hooks";

/** Goes to an address, unless the visitor has left this screen while the server was answering. */
export function useNavigation(): (link: string, how?: "assign" | "replace") => void {
  const here = useRef(true);
  useLayoutEffect(
    () => () => {
      here.current = false;
    },
    [],
  );
  return (link, how = "assign") => {
    if (here.current) location[how](link);
  };
}
