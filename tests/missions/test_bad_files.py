"""Whatever is offered as a mission, the answer is a mission or a MissionError."""

import os
import time
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.missions.example import EXAMPLE, assert_worded, causes, refusal
from voidwreck.missions import MissionError, bundled_mission, load_mission, parse_mission

FILES = {
    "empty": (b" \n", "empty-file"),
    "large": (b"#" * (2**20 + 1), "too-large"),
    "picture": (b"\x89PNG\r\n\x1a\n\x81\x8d", "not-text"),
    "cut-utf-16": (EXAMPLE.encode("utf-16")[:-1], "not-text"),
    "nul": (EXAMPLE.encode() + b"\0", "control-character"),
    "nested-lists": (b"a = " + b"[" * 500_000, "too-complex"),
    "nested-tables": (b"a = " + b"{a=" * 300_000, "too-complex"),
    "dotted-key": (b"a." * 500_000 + b"a = 1", "syntax-statement"),
    "long-list": (b"a = [" + b"1," * 500_000 + b"]", "too-complex"),
    "huge-number": (b"format = " + b"9" * 900_000, "long-word"),
    "huge-hex": (b"format = 0x" + b"f" * 900_000, "long-word"),
    "open-quotes": (b"a = '''" + b"x'" * 500_000, "syntax-quote"),
    "unknown-keys": (b"".join(b"key%d = 1\n" % n for n in range(3000)), "more"),
    "long-plan": (EXAMPLE.replace("#@#", "#@" + "\n." * 200_000, 1).encode(), "plan-size"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_bad_file_is_refused_quickly_and_briefly(tmp_path, name):
    data, cause = FILES[name]
    path = tmp_path / "mine.toml"
    path.write_bytes(data)
    started = time.process_time()
    error = refusal(load_mission, path)
    assert time.process_time() - started < 2
    assert causes(error.problems)[-1] == cause
    assert str(error).startswith(str(path))
    assert len(str(error)) < 20_000


def test_what_is_not_a_file(tmp_path):
    def cause(path):
        return causes(refusal(load_mission, path).problems)

    assert cause(tmp_path) == ["folder"]
    assert cause(tmp_path / "absent.toml") == cause("nul\0.toml") == ["no-file"]
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        assert cause(tmp_path / "pipe") == ["not-a-file"]
        (tmp_path / "loop").symlink_to("loop")
        assert cause(tmp_path / "loop") == ["unreadable"]


def test_a_forbidden_file(tmp_path, monkeypatch):
    def forbid(*args):
        raise PermissionError(13, "Permission denied")

    (tmp_path / "mine.toml").touch()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", forbid)
        with pytest.raises(MissionError) as caught:
            load_mission(tmp_path / "mine.toml")
    assert "Permission denied" in str(caught.value)


@pytest.mark.parametrize("typed", ["classic/decoi", "decoy", "clasic/decoy"])
def test_an_unknown_id_names_the_nearest(typed):
    assert "classic/decoy?" in str(refusal(load_mission, typed))


def test_asking_for_a_bundled_mission_never_opens_a_path(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(EXAMPLE, encoding="utf-8")
    assert causes(refusal(bundled_mission, str(path)).problems) == ["unknown-mission"]


VALUES = [
    "0",
    "-1",
    "1.5",
    "true",
    '""',
    '"A"',
    "[]",
    "[[]]",
    "{}",
    "[{}]",
    "{ en = 1 }",
    "1979-05-27",
]


@pytest.mark.parametrize("value", VALUES)
def test_any_key_may_be_given_any_value(value):
    lines = EXAMPLE.splitlines()
    texts = [f"{key} = {value}" for key in ("level", "squad", "objective", "zones", "blips")]
    for index, line in enumerate(lines):
        if " = " in line:
            end = lines.index("'''", index) if line.endswith("'''") else index
            changed = f"{line.partition(' = ')[0]} = {value}"
            texts.append("\n".join([*lines[:index], changed, *lines[end + 1 :]]))
    for text in texts:
        with suppress(MissionError):
            parse_mission(text, "mine")


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.integers(0, len(EXAMPLE)),
            st.integers(0, 12),
            st.text("[]{}=,.\"'#@+/\\ \nAa0é\ud800", max_size=3),
        ),
        max_size=3,
    )
)
def test_any_slip_of_the_keyboard(slips):
    text = EXAMPLE
    for start, length, typed in slips:
        text = text[:start] + typed + text[start + length :]
    try:
        parse_mission(text, "mine")
    except MissionError as error:
        assert error.problems
        for problem in error.problems:
            assert_worded(problem)
