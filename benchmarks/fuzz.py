"""Fuzzes the readers of mission files and records, guided by coverage.

    pip install atheris
    python benchmarks/fuzz.py missions --seconds 300

A file must be refused with a message in both languages, or else work in everything that is then
done with it. Anything else is a finding, of which each kind is saved once.
"""

import argparse
import json
import os
import re
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing, suppress
from io import BytesIO
from pathlib import Path
from random import Random

import atheris
import msgspec
from msgspec.structs import replace

with atheris.instrument_imports(include=["voidwreck"], enable_loader_override=False):
    from voidwreck.cli.replay import printed
    from voidwreck.locales import LANGUAGES, render
    from voidwreck.missions import MissionError, bundled_missions, mission_card, received_mission
    from voidwreck.records import RecordError, codec, files, new_game, start, verify
    from voidwreck.records.branching import branch, moments_seen
    from voidwreck.records.film import EVERYTHING
    from voidwreck.records.game import record_of, resume
    from voidwreck.records.record import Transcript
    from voidwreck.records.store import Store
    from voidwreck.records.transcript import transcript_of
    from voidwreck.server.match import Match
    from voidwreck.server.screenings import Screening, Showing, casting
    from voidwreck.server.settings import Settings

SLOW_SECONDS = 20
GAMES = [
    ("classic/suicide-mission", {}),
    ("classic/rescue", {"solo": True}),
    ("modern/toehold", {}),
    ("modern/the-long-climb", {}),
    ("crusade/first-blood", {}),
    ("skirmish/reliquary", {}),
]
NUMBERS = [-1, 0, 1, 2, 3, 7, 99, 255, 256, 5000, 2**31, 2**63 - 1, 1.5]
ODD = [None, True, False, "", " ", "0,0", "999,999", "1,1,9", "é\u202e", "x" * 300, [], {}, [[]]]
WORD = re.compile(r'"[^"\n]*"|\b\d+\b|\btrue\b|\bfalse\b|\[[^\[\]\n]*\]|\{[^{}\n]*\}')


def play_on(game, count):
    rng = Random(1)
    for _ in range(count):
        if game.decision is None:
            break
        game.apply(rng.choice(game.decision.actions))
    for seat in (None, *game.seats):
        json.dumps(game.view(seat))
    return game


def worded(notices):
    for notice in notices:
        for language in LANGUAGES:
            assert render(notice, language).encode() != notice.message.encode()


class Missions:
    suffix = ".toml"

    def __init__(self):
        sources = [mission.source for mission in bundled_missions()]
        self.corpus = [source.encode() for source in sources]
        self.lines = sorted({line for it in sources for line in it.splitlines() if len(line) < 90})
        self.words = sorted({word for line in self.lines for word in WORD.findall(line)})

    def mutate(self, data, rng):
        lines = data.decode(errors="replace").split("\n")
        index = rng.randrange(len(lines))
        line, words = lines[index], list(WORD.finditer(lines[index]))
        if rng.random() < 0.3:
            lines[index : index + rng.randrange(2)] = rng.choice([[], [rng.choice(self.lines)]])
        elif words:
            word = rng.choice(words)
            odd = json.dumps(rng.choice(NUMBERS if word[0].isdigit() else ODD))
            other = rng.choice([odd, rng.choice(self.words)])
            lines[index] = line[: word.start()] + other + line[word.end() :]
        elif line:
            column = rng.randrange(len(line))
            lines[index] = line[:column] + rng.choice(line + "#.@+AB1a ") + line[column + 1 :]
        return "\n".join(lines).encode()

    def read(self, data):
        try:
            mission = received_mission(data, "fuzzed")
        except MissionError as error:
            worded(error.problems)
            raise
        msgspec.json.encode(mission_card(mission))
        game = play_on(start(mission, "1", {"max_rounds": 2}), 30)
        assert resume(codec.decode(codec.encode(record_of(game)))).view() == game.view()


class Records:
    suffix = ".json"

    def __init__(self):
        self.corpus = []
        for mission, options in GAMES:
            game = play_on(new_game(mission, 1, options), 70)
            self.corpus.append(codec.encode(record_of(game)))
            self.corpus.append(codec.encode(transcript_of(game, game.seats[0])))
            if game.decision:
                game = play_on(branch(game, seed="2"), 5)
                game.interject(game.seats[0], "resign")
            self.corpus.append(codec.encode(record_of(game)))
        self.folder = Path(tempfile.mkdtemp())

    def mutate(self, data, rng):
        """One value, with a true checksum, without which no change would get past the door."""
        document = json.loads(data)
        document.pop("checksum", None)
        parent, key = self.place(document, rng)
        old, (elsewhere, other) = parent[key], self.place(document, rng)
        if rng.random() < 0.15:
            del parent[key]
        elif isinstance(parent, list) and rng.random() < 0.15:
            parent.insert(rng.randrange(len(parent)), old)
        else:
            alike = [it for it in self.values(document) if type(it) is type(old)]
            odd = NUMBERS if type(old) is int else [*ODD, *NUMBERS, elsewhere[other]]
            parent[key] = json.loads(json.dumps(rng.choice(rng.choice([alike, alike, odd]))))
        return json.dumps(document | {"checksum": codec.checksum(document)}).encode()

    def place(self, document, rng):
        node = document
        if rng.random() < 0.85 and document.get("history"):
            turns = [it for it in document["history"] if "position" in it]
            node = rng.choice(turns[-2:] if turns and rng.random() < 0.6 else document["history"])
        return self.descend(node, rng)

    def descend(self, node, rng):
        """Going down at random finds the few values near the top as often as the many below."""
        while True:
            key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not (isinstance(node[key], dict | list) and node[key] and rng.random() < 0.9):
                return node, key
            node = node[key]

    def values(self, node):
        yield node
        if isinstance(node, dict | list):
            for child in node.values() if isinstance(node, dict) else node:
                yield from self.values(child)

    def read(self, data):
        (file := self.folder / "fuzzed.json").write_bytes(data)
        with suppress(RecordError):
            "".join(printed(verify(file)))
        record = files.read_from(BytesIO(data), len(data))
        if isinstance(record, Transcript):
            msgspec.json.encode(Showing(record).programme)
            return
        game = resume(record)
        with suppress(RecordError):
            self.watch(game)
        self.serve(game)
        codec.encode(record_of(play_on(game, 20)))

    def watch(self, game):
        screening = Screening(game)
        film = screening.film(EVERYTHING)
        msgspec.json.encode([film.headings(), *map(film.chapter, range(len(film))[-2:])])
        if game.outcome:
            msgspec.json.encode(screening.summary)
            play_on(branch(game, moments_seen(film, len(film.cuts) * 3 // 4)), 5)

    def serve(self, game):
        seats = {seat: players[0] for seat, players in casting(game).items()}
        with closing(Store(self.folder, Settings)) as store:
            store.delete("fuzzed")
            store.create("fuzzed", game, Settings(seats))
            match = Match("fuzzed", store, store.load("fuzzed"), time.monotonic)
            msgspec.json.encode(match.snapshot())


class Positions(Records):
    """Only the last turn's start, played on at length: a bad value may lie unread for a while."""

    def __init__(self):
        self.corpus = []
        for mission, options in GAMES:
            for count in (70, 400):
                record = record_of(play_on(new_game(mission, 1, options), count))
                last = next(it for it in reversed(record.history) if it.position)
                self.corpus.append(codec.encode(replace(record, history=[last], outcome=None)))

    def place(self, document, rng):
        return self.descend(document["history"][0]["position"], rng)

    def read(self, data):
        play_on(resume(codec.decode(data)), 120)


def too_slow(*_):
    raise TimeoutError(f"Over {SLOW_SECONDS} seconds")


def main():
    targets = {"missions": Missions, "records": Records, "positions": Positions}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("target", choices=targets)
    parser.add_argument("--seconds", type=float, default=300, help="of processor time")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path("findings"))
    args = parser.parse_args()
    target, tally, findings = targets[args.target](), Counter(), set()
    corpus = Path(tempfile.mkdtemp())
    for number, data in enumerate(target.corpus):
        (corpus / str(number)).write_bytes(data)
    deadline = time.process_time() + args.seconds

    def mutate(data, most, seed):
        rng = Random(seed)
        if rng.random() < 0.9:
            # An input whose bytes were mangled may have no structure left to go by.
            with suppress(ValueError, LookupError, TypeError, AttributeError):
                return target.mutate(data, rng)[:most]
        return atheris.Mutate(data, most)

    def attempt(data):
        signal.setitimer(signal.ITIMER_VIRTUAL, SLOW_SECONDS)
        try:
            try:
                target.read(data)
                tally["accepted"] += 1
            except MissionError:
                tally["refused"] += 1
            except RecordError as error:
                worded([error.notice])
                tally["refused"] += 1
        except Exception as error:
            tally["failed"] += 1
            report(error, data)
        if time.process_time() > deadline:
            print(f"{tally.total()} files: {dict(tally)}; {len(findings)} findings", flush=True)
            os._exit(bool(findings))  # the fuzzer has no other way to stop on processor time

    def report(error, data):
        frames = traceback.extract_tb(error.__traceback__)
        own = [it for it in frames if "voidwreck" in it.filename] or frames
        place = f"{type(error).__name__}-{Path(own[-1].filename).stem}-{own[-1].name.strip('<>')}"
        if place not in findings:
            findings.add(place)
            args.out.mkdir(parents=True, exist_ok=True)
            (args.out / f"{place}{target.suffix}").write_bytes(data)
            (args.out / f"{place}.txt").write_text("".join(traceback.format_exception(error)))
            print(place, str(error)[:100], flush=True)

    signal.signal(signal.SIGVTALRM, too_slow)
    flags = [f"-seed={args.seed}", "-max_len=400000", "-len_control=0", "-mutate_depth=2"]
    flags += ["-verbosity=0", "-rss_limit_mb=4000", f"-artifact_prefix={corpus}/"]
    atheris.Setup([sys.argv[0], str(corpus), *flags], attempt, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
