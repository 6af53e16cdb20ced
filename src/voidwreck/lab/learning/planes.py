"""A seat's view as a stack of planes over the map."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from voidwreck.engine.events import Json
from voidwreck.engine.squares import FACING_NAMES
from voidwreck.lab.learning.places import Places
from voidwreck.lab.learning.spelling import Speller

Planes: TypeAlias = NDArray[np.uint8]

_ZONES = ("deploy", "target", "exit", "protect", "no-flames", "wreck", "beacon")
_TERRAIN = ("standing", "rubble", "absent", "barriers", "breaches", "vacuum", "stuck")
_MARKERS = ("overwatch", "guard", "jammed", "burdened", "lurking", "stunned", "fallen")
_PROMPTS = """
    act react deploy reinforce face carrier expose place free-shot free-turn cat redraw species
    overwatch instinct parry guard psi narthecium intercept lightning breach torpedo dock entry
""".split()  # noqa: SIM905
PLANES = (
    *("floor", "section", "entry", "shaft", "duct", "console", *_ZONES),
    *("closed-door", "open-door", "flames", "seen", "object", *_TERRAIN),
    *(
        "marines",
        "aliens",
        "blips",
        "blip-value",
        "unit",
        "ap",
        "shots",
        "psi",
        "active",
        "subject",
    ),
    *FACING_NAMES,
    *_MARKERS,
    *("spelt-cell", "spelt-kind", "spelt-other", "spelt-length"),
    *("is-marines", "marines-turn", "deciding", "prompt", "round", "cp-drawn", "cp-spent", "goal"),
)
"""The last eleven have one value all over. Trained models depend on the order: add at the end."""
_INDEX = {name: index for index, name in enumerate(PLANES)}
MOST = 255


class Painter:
    def __init__(self, board: Json, places: Places, speller: Speller, units: Sequence[str]) -> None:
        self._places, self._speller, self._units = places, speller, list(units)
        self.shape = places.height, places.width, len(PLANES)
        fixed = self._fixed = np.zeros(self.shape, np.uint8)
        terrain = board.get("terrain") or {}
        for number, section in enumerate(board["sections"]):
            self._paint(fixed, "floor", section)
            self._paint(fixed, "section", section, number % MOST + 1)
        for zone in board["zones"]:
            for role in zone["roles"]:
                self._paint(fixed, role, zone["squares"])
        shafts = (
            end for each in terrain.get("shafts", ()) for end in (each["top"], each["bottom"])
        )
        self._paint(fixed, "entry", places.areas.values())
        self._paint(fixed, "shaft", shafts)
        self._paint(fixed, "duct", (name for duct in terrain.get("ducts", ()) for name in duct))
        self._paint(fixed, "console", (each["square"] for each in terrain.get("consoles", ())))

    def observe(self, view: Json, subject: str | None, spelt: Sequence[int]) -> Planes:
        planes = self._fixed.copy()
        for state in ("closed", "open"):
            doors = (name for name, now in view["doors"].items() if now == state)
            self._paint(planes, f"{state}-door", doors)
        self._paint(planes, "flames", view["flames"])
        self._paint(planes, "seen", view["seen"])
        self._paint(planes, "object", (each["square"] for each in view["objects"]))
        for name in _TERRAIN if "terrain" in view else ():
            self._paint(planes, name, view["terrain"][name])
        for piece in view["pieces"]:
            if place := self._places.of_piece(piece):
                self._add_piece(planes[self._places.cell(place)], piece, piece["id"] == subject)
        cells = [t - self._speller.first_cell for t in spelt if t >= self._speller.first_cell]
        for cell in cells:
            planes[(*divmod(cell, self._places.width), _INDEX["spelt-cell"])] = 1
        for name, value in self._constants(view, spelt).items():
            planes[:, :, _INDEX[name]] = min(MOST, value)
        return planes

    def _paint(
        self, planes: Planes, name: str, squares: Iterable[str | None], value: int = 1
    ) -> None:
        for square in filter(None, squares):
            planes[(*self._places.cell(square), _INDEX[name])] = value

    def _add_piece(self, cell: Planes, piece: Json, is_subject: bool) -> None:
        """Pieces that share an entry area add up."""
        counts: dict[str, Any] = {
            "blips" if piece["unit"] == "blip" else piece["seat"]: 1,
            "blip-value": piece["value"],
            "ap": piece["ap"],
            "shots": piece["shots"],
            "psi": piece.get("psi"),
            "active": piece["activation"] == "active",
            "subject": is_subject,
        }
        counts |= dict.fromkeys(filter(None, (piece["facing"], *piece["markers"])), 1)
        for name, count in counts.items():
            cell[_INDEX[name]] = min(MOST, int(cell[_INDEX[name]]) + (count or 0))
        cell[_INDEX["unit"]] = self._units.index(piece["unit"]) + 1

    def _constants(self, view: Json, spelt: Sequence[int]) -> dict[str, int]:
        decision, command = view["decision"] or {}, view["command"]
        others = [token for token in spelt[1:] if token < self._speller.first_cell]
        prompt = decision.get("prompt")
        return {
            "spelt-kind": spelt[0] + 1 if spelt else 0,
            "spelt-other": others[-1] if others else 0,
            "spelt-length": len(spelt),
            "is-marines": view["seat"] == "marines",
            "marines-turn": view["turn"] == "marines",
            "deciding": decision.get("seat") == view["seat"],
            "prompt": _PROMPTS.index(prompt) + 1 if prompt in _PROMPTS else 0,
            "round": view["round"],
            "cp-drawn": command["drawn"] or 0,
            "cp-spent": command["spent"],
            "goal": max((100 * g["done"] // max(1, g["total"]) for g in view["goals"]), default=0),
        }
