"""New games from any point of a finished one."""

import pytest

import voidwreck
from tests.records.saved import every_mode, everything, finished, forge, pictured
from tests.support.games import play_on
from voidwreck.engine.history import moments
from voidwreck.records import verify
from voidwreck.records.branching import branch, moments_seen
from voidwreck.records.film import EVERYTHING, Film
from voidwreck.records.game import taken_back
from voidwreck.records.replay import Replay


def rolls(game):
    return [roll for moment in moments(game.history) for roll in moment.rolled]


def at(game, frames, seed):
    return branch(game, moments_seen(Film(Replay.of(game), EVERYTHING), frames), seed)


@every_mode
def test_a_branch_keeps_the_past_and_saves_resumes_and_verifies(mode, tmp_path):
    game, path = finished(mode), tmp_path / "branch.json"
    before, film = everything(game), Film(Replay.of(game), EVERYTHING)
    for frames in range(0, len(film.cuts) - 12, len(film.cuts) // 5):
        count = moments_seen(film, frames)
        told = [e.told_to(None) for m in moments(game.history)[:count] for e in m.events]
        other = play_on(branch(game, count, "fresh"), 1, 25)
        assert other.log()[: len(told)] == told
        other.save(path)
        loaded, checked = voidwreck.load(path), verify(path)
        assert (checked.notices, checked.seeds.own) == ([], "fresh")
        assert everything(play_on(loaded, 2, 15)) == everything(play_on(other, 2, 15))
    assert everything(game) == before


def test_a_game_can_start_from_every_frame():
    game = finished("solo")
    film = Film(Replay.of(game), EVERYTHING)
    counts = {moments_seen(film, frames) for frames in range(len(film.cuts))}
    assert len(counts) > 100
    for count in sorted(counts):
        assert len(moments(branch(game, count, "fresh").history)) >= count - 1


def test_the_dice_are_fresh_from_the_very_first_roll():
    game = finished("classic")
    history = moments(game.history)
    count = next(i for i, m in enumerate(history) if m.rolled and m.rolled[0][0] == "dice")
    firsts = set()
    for seed in "abcdef":
        other = branch(game, count, seed)
        if str(history[count - 1].action).startswith("select"):
            other.apply(history[count - 1].action)
        other.apply(history[count].action)
        firsts.add(moments(other.history)[count].rolled[0])
    assert len(firsts) > 3
    assert branch(game, count).table.dice.seed != branch(game, count).table.dice.seed


def test_a_branch_of_a_branch_verifies_with_every_seed(tmp_path):
    first = finished("classic")
    second = play_on(at(first, 120, "second"), 1, 150)
    if second.decision:
        second.interject("marines", "resign")
    for frames, seeds in [
        (60, ["1"]),
        (len(Film(Replay.of(second), None).cuts) - 1, ["1", "second"]),
    ]:
        third = play_on(at(second, frames, "third"), 2, 30)
        third.save(tmp_path / "third.json")
        checked = verify(tmp_path / "third.json")
        assert [origin.seed for origin in checked.seeds.origins] == seeds
        assert (checked.notices, checked.rolls) == ([], len(rolls(third)))


def test_undo_in_a_branch_keeps_its_dice():
    other = at(finished("classic"), 150, "fresh")
    later = play_on(other.copy(), 1, 1)
    added = len(moments(later.history, other.history))
    assert everything(play_on(taken_back(later, added), 3, 40)) == everything(play_on(other, 3, 40))


def test_the_end_and_a_turn_that_the_rules_now_refuse_are_no_place_to_start(tmp_path):
    game, path = finished("classic"), tmp_path / "game.json"
    with pytest.raises(voidwreck.RecordError, match="already over"):
        branch(game)
    game.save(path)
    forge(path, lambda record: record["history"][1].update(action="assign entry-99"))
    loaded = voidwreck.load(path)
    with pytest.raises(voidwreck.RecordError, match="Choose the start of a turn"):
        branch(loaded, 4)
    turn = Replay.of(game).turns[1]
    assert pictured(branch(loaded, turn + 1), "aliens") == pictured(
        branch(game, turn + 1), "aliens"
    )
