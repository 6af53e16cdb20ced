import { useEffect } from "preact/hooks";
import { sound } from "./speaker";

const LAST_SECONDS = 10;

/** The sand timer's ticks: one as its figures turn red, then each of its last seconds. */
export function Countdown({ left, urgent }: { left: number; urgent: number }) {
  useEffect(() => {
    if (left === urgent || (left > 0 && left <= LAST_SECONDS)) sound("tick");
  }, [left]);
  return null;
}
