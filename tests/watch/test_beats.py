"""What a command did is told in beats, which the GM's next command skips and no secret disturbs."""

import re
import shutil
import sys
from time import monotonic

import pytest

from app.audience.programme import Programme
from app.audience.rows import kind_of
from app.session.own_dice import Seat
from app.session.session import Session
from app.session.setup import Setup
from app.watch.feed import Feed
from app.watch.playback import Playback
from app.watch.screen import Watch
from engine.campaign.record import ShowPage
from engine.secrecy.secrets import Say
from tests.console.driving import screen_text
from tests.dungeon.support import TOMB, delve
from tests.support import CAST, Game
from tests.terminal import ROOT, terminal
from tests.watch.fights import LONG_TEXT, opening, outcomes, squeezed

needs_tmux = pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
MAPPED = ("add Vorok, Lira", "add Ork", "map 9 5", "place Vorok b2", "place Lira a5", "place Ork g2")


def following(game):
    programme = Programme()
    programme.follow(game.session.history)

    def after(*lines):
        game.do(*lines)
        programme.follow(game.session.history)
        return programme.cues

    return programme, after


def texts(cues):
    return [line.text for cue in cues for line in cue.beat.outcomes]


def test_a_blow_has_its_actor_its_dice_and_then_its_outcome():
    _programme, after = following(Game("basic", "add Vorok", "add Ork", "fight dice 6 1"))
    (cue,) = after("attack Vorok Ork dice 4 5")
    assert [span.text for span in cue.beat.named] == ["Vorok", "Ork"]
    assert [(throw.faces, throw.total) for throw in cue.beat.throws] == [((4,), 4 + 10), ((5,), None)]
    assert "HIT" in texts([cue])[0] and cue.beat.working[0].text.startswith("attack 14")
    assert 0 < cue.lead < cue.seconds < 5


def test_a_move_goes_round_what_the_players_know_of():
    _programme, after = following(Game("basic", *MAPPED, "wall c1-c3"))
    (cue,) = after("move Vorok to d2")
    way = list(map(str, cue.beat.ways["Vorok"]))
    assert (way[0], way[-1]) == ("b2", "d2") and "c4" in way and not {"c1", "c2", "c3"} & {*way}


def test_the_map_opens_as_the_party_walks():
    _programme, after = following(delve(TOMB))
    seen = [len(list(cue.beat.view.dungeon.seen)) for cue in after("go 2") if cue.beat.ways]
    assert seen[1:] and seen == sorted(seen) and seen[0] < seen[-1]


def test_whoever_appears_is_on_the_map_in_the_same_beat():
    _programme, after = following(delve(TOMB))
    last = [cue for cue in after("go 2") if "appears" in " ".join(texts([cue]))][-1]
    assert last.beat.view.others and all(figure.token for figure in last.beat.view.others)


@pytest.mark.parametrize("line", ["undo", "next"])
def test_the_gms_next_command_skips_what_is_left(line):
    _programme, after = following(Game("basic", "add Vorok, Lira", "add Ork", "fight dice 6 1"))
    assert after("say One") and after(line) == []


def test_a_secret_skips_nothing_and_a_players_command_waits_its_turn():
    game = Game("basic", "add Vorok")
    programme, after = following(game)
    cues = after("say " + "Hark! " * 90)
    assert after("add Ork hidden", "secret roll k6", "undo", "whisper Vorok Run") == cues
    game.session.play_for(Seat(1, "Vorok"), ["declare Vorok " + "I run. " * 90])
    first, second = after()
    assert (first.beat, first.number + 1) == (cues[0].beat, second.number)
    assert first.seconds < cues[0].seconds / 2 and second.pace == 1
    assert texts(after("say Two")) == ["» Two"] and programme.rest.earlier[0] == second.beat.outcomes


def test_an_old_roll_gives_way_to_whatever_is_told_next():
    programme, after = following(Game("basic", "add Vorok"))
    after("roll k6")
    assert programme.rest.beat.throws
    after("say Night falls")
    assert not programme.rest.beat.throws


@pytest.mark.parametrize(("in_motion", "hexes"), [(True, ["b2", "c2", "d2", "e2"]), (False, ["e2"])])
def test_a_token_is_seen_on_its_way_unless_motion_is_reduced(in_motion, hexes):
    programme, after = following(Game("basic", *MAPPED))
    playback = Playback(programme)
    after("move Vorok to e2")
    playback.take_news(0)
    stills = (playback.still(tick / 50, in_motion) for tick in range(100))
    assert list(dict.fromkeys(str(still.view.party[0].token.at) for still in stills)) == hexes


def pane_text(app, pane):
    """What the screen has inside a pane's frame."""
    x, y, width, height = pane.content_region
    return squeezed("".join(row[x : x + width] for row in screen_text(app).splitlines()[y : y + height]))


async def watched(app, pilot, is_enough):
    """Yield at each change of the screen, which is looked at five times in each second of its time."""
    start, shown = monotonic(), None
    for tick in range(3_000):
        app.follow(start + tick / 5)
        if shown != (shown := (app.still, app.outcome.page)):
            await pilot.pause()
            yield
            if is_enough():
                return
    pytest.fail(screen_text(app))


@pytest.fixture
def session(tmp_path, monkeypatch):
    monkeypatch.setattr("app.watch.screen.POLL_SECONDS", 3_600)
    with Session.open(tmp_path / "evening.toml", Setup("house", 1, (CAST,))) as opened:
        yield opened


@pytest.mark.parametrize(("party", "foes", "on_a_map"), [(4, 6, False), (6, 20, False), (6, 20, True)])
async def test_at_80_by_24_every_outcome_is_shown_and_every_living_foe_always(session, party, foes, on_a_map):
    *lines, fight = opening(foes, party, foes, on_a_map)
    for line in (*lines, f"{fight} dice 1 6"):
        session.submit(line)
    app = Watch(Feed(session.path))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        session.submit("auto enemies")
        due = [squeezed(text) for text in outcomes(session)]
        assert len(due) >= foes
        async for _ in watched(app, pilot, lambda: not due):
            seen = pane_text(app, app.outcome)
            while due and due[0] in seen:
                seen = seen.partition(due.pop(0))[2]
            for pane, figures in ((app.party, app.still.view.party), (app.others, app.still.view.others)):
                living = {squeezed(kind_of(figure.name)) for figure in figures if figure.status == "up"}
                assert {name for name in living if name in pane_text(app, pane)} == living


@pytest.mark.parametrize("command", [Say(LONG_TEXT), ShowPage("Last time", (LONG_TEXT,))])
async def test_at_80_by_24_a_long_text_can_be_read_whole_from_its_beginning(session, command):
    for line in opening(1, 6, 20, True):
        session.submit(line)
    app, read = Watch(Feed(session.path)), {}
    async with app.run_test(size=(80, 24)) as pilot:
        session.perform(command, "say")
        async for _ in watched(app, pilot, lambda: len(read) == 400):
            read.update(dict.fromkeys(re.findall(r"w\d{3}", screen_text(app))))
    assert list(read) == sorted(read)


def in_tmux(session, command, is_enough):
    """Yield the screen of a real terminal at each change that the command leads to."""
    call = "env", f"PYTHONPATH={ROOT}", sys.executable, "-m", "tests.watch.stepping", session.path
    with terminal(*call) as screen:
        screen.wait_for("Round 1")
        command()
        for step in range(1, 500):
            screen.press("n")
            yield screen.wait_for(f"#{step}#")
            if is_enough():
                return
        pytest.fail(screen.text)


@needs_tmux
def test_in_tmux_six_against_twenty_miss_no_blow_and_no_foe(session):
    for line in (*opening(1, 6, 20, True)[:-1], "fight dice 1 6"):
        session.submit(line)
    due = []

    def play():
        session.submit("auto enemies")
        due.extend(map(squeezed, outcomes(session)))
        assert len(due) >= 20

    for screen in in_tmux(session, play, lambda: not due):
        seen = squeezed(screen.replace("│", ""))
        while due and due[0] in seen:
            due.pop(0)
        crowd = "".join(row[44:] for row in screen.partition("In sight")[2].splitlines())
        assert all(kind in crowd for kind in ("Goblin", "Ork", "Vlk", "Skeleton", "Zombie", "rat")), screen


@needs_tmux
def test_in_tmux_a_long_text_can_be_read_whole(session):
    for line in opening(1, 6, 20, True):
        session.submit(line)
    read = set()
    for screen in in_tmux(session, lambda: session.perform(Say(LONG_TEXT), "say"), lambda: len(read) == 400):
        read.update(re.findall(r"w\d{3}", screen))
    assert read == set(LONG_TEXT.rstrip(".").split())
