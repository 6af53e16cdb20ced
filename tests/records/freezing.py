"""Adds the frozen samples that a format version lacks: `python -m tests.records.freezing`.

It never writes one anew. Beside each is what the public API said of it then.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import voidwreck
from tests.records.saved import MODES, under_way
from voidwreck.missions import bundled_mission
from voidwreck.missions.header import FORMAT
from voidwreck.records import database, record
from voidwreck.records.store import Store
from voidwreck.server.company import Line
from voidwreck.server.settings import Online, Party, Settings

FROZEN = Path(__file__).parent / "frozen"
MISSIONS = {
    "classic": "classic/rescue",
    "modern": "modern/heart-of-the-wreck",
    "crusade": "crusade/first-blood",
    "skirmish": "skirmish/the-warren",
}
PIECE_KEYS = ("id", "seat", "unit", "square", "facing", "ap")


def facts_of_game(game):
    """Later releases may add keys to a view, so only old ones are named."""
    log = json.dumps([[event["dice"], event["rule"]] for event in game.log()])
    view = game.view(game.seats[0])
    return {
        "decision": [game.decision.seat, game.decision.prompt],
        "round": view["round"],
        "pieces": [" ".join(str(piece[key]) for key in PIECE_KEYS) for piece in view["pieces"]],
        "doors": view["doors"],
        "events": [len(game.log(seat)) for seat in game.seats],
        "log": sha256(log.encode()).hexdigest(),
    }


def facts_of_mission(path):
    game = voidwreck.new_game(path, seed=1)
    view = game.view(game.seats[0])
    board = view["board"]
    return {
        "squares": sum(map(len, board["sections"])),
        "doors": " ".join(sorted(board["doors"])),
        "entries": " ".join(entry["square"] for entry in board["entries"]),
        "goals": [[goal["kind"], goal["total"]] for goal in view["goals"]],
        "units": " ".join(piece["unit"] for piece in view["pieces"] if piece["unit"] != "blip"),
        "squads": [each["squad"] for each in view.get("crusade", {}).get("counters", ())],
    }


def facts_path(sample):
    return sample.with_name(f"{sample.stem}.facts.json")


def _freeze(name, write, facts=None):
    if not (path := FROZEN / name).exists():
        write(path)
        if facts:
            facts_path(path).write_text(json.dumps(facts(path), indent=1) + "\n", "utf-8")
        print("Froze", name)


def _write_online_store(path):
    """A skirmish between a host and a guest, with a line of chat."""
    online = Online(
        Party("red", "Anne", "a" * 64), Party("blue", "Zoé", "b" * 64), "c" * 32, "d" * 32, 1.0
    )
    settings = Settings({"red": "human", "blue": "guest"}, online=online)
    with tempfile.TemporaryDirectory() as folder:
        with closing(Store(Path(folder), Settings)) as store:
            store.create("online", under_way("skirmish"), settings)
            store.add_line("online", Line("guest", "Zoé", 2.0, "À toi <b>"), kept=10)
        with closing(sqlite3.connect(Path(folder) / database.FILE_NAME)) as stored:
            pragmas = ("application_id", "user_version")
            lines = [
                f"PRAGMA {it} = {stored.execute(f'PRAGMA {it}').fetchone()[0]};" for it in pragmas
            ]
            path.write_text("\n".join([*lines, *stored.iterdump(), ""]), "utf-8")


def main():
    for mode in MODES:
        name = f"record-{record.VERSION}-{mode}.json"
        _freeze(name, under_way(mode).save, lambda path: facts_of_game(voidwreck.load(path)))
    for rules, id in MISSIONS.items():
        text = bundled_mission(id).source
        name = f"mission-{FORMAT}-{rules}.toml"
        _freeze(name, lambda path, text=text: path.write_text(text, "utf-8"), facts_of_mission)
    _freeze(f"store-{database.SCHEMA_VERSION}-online.sql", _write_online_store)


if __name__ == "__main__":
    main()
