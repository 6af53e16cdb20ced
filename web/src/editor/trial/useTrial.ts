/** Has the server play a draft again and again, for as long as the page goes on asking. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ruleSet } from "../../menu/rule-sets";
import { explain } from "../../net/api";
import type { MissionCard } from "../../protocol";
import type { Notice, Seat } from "../../view";
import { type Played, playTrial } from "../api";
import { gameOf, type MissionDocument, plansOf } from "../document";
import { heatOf, type Layer, layersOf } from "./tally";

export interface Setup {
  seats: Record<Seat, string>;
  count: number;
}

interface Run extends Setup {
  document: MissionDocument;
  games: Played[];
  running: boolean;
  failure?: Notice;
}

export function useTrial(document: MissionDocument) {
  const [setup, setSetup] = useState<Setup>(() => {
    const seats = Object.keys(ruleSet(document.rules).modes[0].seats);
    return { seats: Object.fromEntries(seats.map((it) => [it, "tactician"])), count: 100 };
  });
  const [run, setRun] = useState<Run | null>(null);
  const [chosen, setLayer] = useState<Layer | null | undefined>();
  const control = useRef<AbortController>(null);
  const stop = () => {
    control.current?.abort();
    setRun((it) => it && { ...it, running: false });
  };
  useEffect(() => stop, []);

  async function start(mission: MissionCard) {
    stop();
    control.current = new AbortController();
    const { signal } = control.current;
    const seed = Math.random().toString(36).slice(2);
    const update = (change: (run: Run) => Partial<Run>) =>
      signal.aborted || setRun((it) => it && { ...it, ...change(it) });
    let asked = 0;
    async function play() {
      const number = ++asked;
      const game = await playTrial(
        { mission: mission.id, seats: setup.seats, seed, number },
        signal,
      );
      update(({ games }) => ({ games: [...games, game] }));
      return game;
    }
    async function lane() {
      while (asked < setup.count) await play();
    }
    setRun({ ...setup, document, games: [], running: true });
    try {
      await Promise.all(Array.from({ length: (await play()).lanes }, lane));
    } catch (error) {
      update(() => ({ failure: explain(error) }));
    }
    if (!signal.aborted) stop();
  }

  const layers = useMemo(() => layersOf(run?.games ?? []), [run?.games]);
  const layer = chosen === undefined ? (layers[0] ?? null) : chosen;
  // Heat would lie on the wrong squares of a map that has changed.
  const sameMap = run && plansOf(run.document).join() === plansOf(document).join();
  const heat = useMemo(
    () => (run && layer && sameMap ? heatOf(run.games, layer) : null),
    [run?.games, layer?.join(), sameMap],
  );
  const stale = run !== null && gameOf(run.document) !== gameOf(document);
  return { setup, setSetup, run, stale, start, stop, layers, layer, setLayer, heat };
}

export type TrialState = ReturnType<typeof useTrial>;
