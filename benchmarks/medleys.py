"""Plays random mixtures of all that missions and options allow, checking every game as it goes.

    python -m benchmarks.medleys hulk --seconds 120

Each kind of fault is printed once, and saved with its mission and options.
"""

import argparse
import itertools
import json
import signal
import time
import traceback
from collections import Counter
from pathlib import Path

from tests.support.medley import medley
from tests.support.medley_options import crusade, skirmish
from tests.support.ordeal import ordeal

MAKERS = {"hulk": (medley, None), "skirmish": (skirmish, 1200), "crusade": (crusade, 1200)}
"""Each with the decisions after which its games are left."""
SLOW_SECONDS = 20


def too_slow(*_):
    raise TimeoutError(f"Over {SLOW_SECONDS} seconds")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("family", choices=MAKERS)
    parser.add_argument("--seconds", type=float, default=120, help="of processor time")
    parser.add_argument("--seed", type=int, default=0, help="the first")
    parser.add_argument("--out", type=Path, default=Path("findings"))
    args = parser.parse_args()
    (make, most), endings, faults = MAKERS[args.family], Counter(), Counter()
    signal.signal(signal.SIGVTALRM, too_slow)
    for seed in itertools.count(args.seed):
        if time.process_time() > args.seconds:
            break
        signal.setitimer(signal.ITIMER_VIRTUAL, SLOW_SECONDS)
        mission, options = make(seed)
        try:
            outcome = ordeal(mission, options, seed, most=most).outcome
            endings[outcome.reason.message if outcome else "left"] += 1
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            cause = str(error)[:90] if isinstance(error, AssertionError) else type(error).__name__
            fault = f"{Path(last.filename).name}:{last.lineno} {cause}"
            faults[fault] += 1
            if faults[fault] == 1:
                print(f"Seed {seed}: {fault}", flush=True)
                args.out.mkdir(parents=True, exist_ok=True)
                (args.out / f"{seed}.toml").write_text(mission.source, "utf-8")
                (args.out / f"{seed}.txt").write_text(
                    f"{json.dumps(options)}\n{traceback.format_exc()}"
                )
    print(f"{seed - args.seed} games: {dict(endings.most_common())}\nFaults: {dict(faults)}")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
