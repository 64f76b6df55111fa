"""Moving along a session, and branching off it."""

import pytest

from app.review.branching import branch, suggested_path
from app.review.timeline import Timeline
from app.session.opening import read_save
from engine.core.refusal import Refusal


@pytest.fixture
def timeline(evening):
    return Timeline(evening.session.history)


def numbers(frames):
    return [frame.number for frame in frames]


def correct(game, line):
    game.session.submit(line).otherwise.serve(game.session, line)
    return Timeline(game.session.history)


@pytest.mark.parametrize(("starts", "stops"), [("round_starts", [3, 5, 12]), ("encounter_starts", [3, 12])])
def test_jumps_stop_at_each_start_either_way(timeline, starts, stops):
    def jump(direction):
        timeline.jump(getattr(timeline, starts)(), direction)
        return timeline.frame.number

    assert [jump(1) for _ in range(len(stops) + 2)] == [*stops, 13, 13]
    assert [jump(-1) for _ in range(len(stops) + 2)] == [*stops[::-1], 0, 0]


def test_the_undone_are_shown_on_request_and_struck_through(timeline):
    assert numbers(timeline.frames) == [0, 1, 2, 3, 4, 5, *range(8, 14)]
    timeline.open_at(6)
    assert (timeline.everything, timeline.frame.state[1].hp) == (True, 30 - 9)
    assert numbers(frame for frame in timeline.frames if frame.struck) == [6]
    timeline.narrow(False, 0)
    assert timeline.frame.number == 5


def test_a_filter_keeps_what_one_creature_does_or_suffers(timeline):
    timeline.narrow(False, 1)
    assert numbers(timeline.frames) == [0, 1, 4, 8]


def test_search_minds_neither_case_nor_diacritics(timeline):
    assert numbers(timeline.frames[at] for at in timeline.matches("OLTAR klic")) == [10]


def test_a_correction_is_shown_where_it_belongs_or_as_it_was_made(evening):
    timeline = correct(evening, "amend 4 attack Vorok Ork +2")
    timeline.go_to(4)
    assert timeline.frame.state[2].hp == 16 - 5
    timeline.narrow(True, 0)
    assert (timeline.frame.state[2].hp, timeline.frame.struck) == (16 - 3, True)


@pytest.mark.parametrize("everything", [False, True])
def test_a_branch_begins_with_the_state_that_was_shown(evening, tmp_path, everything):
    timeline = correct(evening, "amend 4 attack Vorok Ork +2")
    timeline.narrow(everything, 0)
    for frame in timeline.frames:
        path = tmp_path / f"{frame.number}.toml"
        branch(path, evening.session.header, timeline.history, frame).close()
        header, history, _torn = read_save(path)
        assert history.state == frame.state
        assert header.seed != evening.session.header.seed


def test_a_branch_overwrites_nothing(evening, timeline, tmp_path):
    (tmp_path / "a-4.toml").write_text("mine")
    assert suggested_path(tmp_path / "a.toml", 4) == tmp_path / "a-4-2.toml"
    with pytest.raises(Refusal, match="exists"):
        branch(tmp_path / "a-4.toml", evening.session.header, timeline.history, timeline.frame)
    assert (tmp_path / "a-4.toml").read_text() == "mine"
