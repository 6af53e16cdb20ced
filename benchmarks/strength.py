"""The tactician's win rates on the bundled missions, with 95% Wilson intervals, as a table."""

import argparse

import skirmish_strength

from voidwreck.lab.simulation import Tally, arrange, wilson_interval
from voidwreck.missions import bundled_missions

# The seat whose wins are counted, and its opponent.
PAIRINGS = {
    "random": [("marines", "random"), ("aliens", "random")],
    "idle": [("marines", "idle"), ("aliens", "idle")],
    "tactician": [("marines", "tactician")],
    "solo": [("marines", "solo")],
}
EDITIONS = ("classic", "modern")


def win_rate(mission, seat, opponent, arguments):
    """A draw or an unfinished game is not a win."""
    other = "aliens" if seat == "marines" else "marines"
    options = {"rules": arguments.rules} if arguments.rules in EDITIONS else {}
    options |= {"max_rounds": arguments.max_rounds}
    match = arrange(mission, {seat: "tactician", other: opponent}, arguments.seed, options)
    tally = Tally()
    for result in match.results(arguments.games, arguments.jobs):
        tally.add(result)
    wins = tally.wins[seat]
    low, high = wilson_interval(wins, tally.games)
    return f"{wins / tally.games:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def print_row(cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each cell")
    parser.add_argument("--seed", default="measure", help="no weight was tuned on the default")
    parser.add_argument("--max-rounds", type=int, default=60)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--against", nargs="+", choices=[*PAIRINGS, "baseline"])
    parser.add_argument(
        "--rules",
        choices=("classic", "modern", "crusade", "skirmish"),
        default="classic",
        help="the modern rules play the classic missions too",
    )
    parser.add_argument("--missions", nargs="+", metavar="ID", help="only these")
    parser.add_argument("--terms", action="store_true", help="skirmish: each faction and budget")
    arguments = parser.parse_args()
    if arguments.rules == "skirmish":
        for row in skirmish_strength.rows(arguments):
            print_row(row)
        return
    if "baseline" in (arguments.against or ()):
        parser.error("the baseline player knows only the skirmish rules")
    is_edition = arguments.rules in EDITIONS
    opponents = arguments.against or (PAIRINGS if is_edition else ("random", "tactician"))
    columns = [pairing for name in opponents for pairing in PAIRINGS[name]]
    print_row(["Mission", *(f"As {seat} against `{opponent}`" for seat, opponent in columns)])
    print_row(["---"] * (1 + len(columns)))
    books = ("classic", arguments.rules) if is_edition else (arguments.rules,)
    playable = [m.id for m in bundled_missions() if m.rules in books]
    for mission in arguments.missions or playable:
        rates = [win_rate(mission, seat, opponent, arguments) for seat, opponent in columns]
        print_row([f"`{mission}`", *rates])


if __name__ == "__main__":
    main()
