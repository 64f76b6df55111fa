"""The players' screen follows a save through whatever happens to it."""

from time import monotonic

import pytest

from app.session.session import Session
from app.session.setup import Setup
from app.text import language
from app.watch.feed import Feed
from app.watch.screen import Watch
from app.widgets.big_letters import big
from tests.console.driving import screen_text
from tests.support import CAST


def write(path, *lines):
    with Session.open(path, Setup(files=(CAST,))) as session:
        for line in lines:
            session.submit(line)


def hp(feed):
    return feed.programme.view.party[0].numbers.hp


@pytest.fixture
def save(tmp_path):
    return tmp_path / "evening.toml"


def test_it_waits_for_the_save_and_then_stirs_only_for_what_is_public(save):
    feed = Feed(save)
    assert not feed.poll()
    assert not save.exists()
    write(save, "add Vorok", "hurt Vorok 7")
    assert feed.poll()
    assert hp(feed) == 23
    write(save, "note x", "add Ork hidden", "secret roll k6")
    assert not feed.poll()
    write(save, "hurt Vorok 1", "undo", "undo", "undo", "undo", "undo")
    assert feed.poll()
    assert (hp(feed), len(feed.programme.log.blocks)) == (30, 1)


def test_a_half_written_entry_is_never_shown(save):
    write(save, "add Vorok")
    whole = len(save.read_bytes())
    write(save, "hurt Vorok 17")
    data, feed = save.read_bytes(), Feed(save)
    for end in range(whole, len(data) - 2, 7):
        save.write_bytes(data[:end])
        feed.poll()
        assert (hp(feed), feed.trouble) == (30, "")
    write(save, "hurt Vorok 2")
    feed.poll()
    assert hp(feed) == 28


@pytest.mark.parametrize("damage", [(b"amount = 7", b"amount = = Zlobr"), (b'"hurt"', b'"Zlobr"')])
def test_damage_keeps_the_last_picture_and_quotes_nothing(save, damage):
    write(save, "add Vorok")
    feed, first = Feed(save), save.read_bytes()
    feed.poll()
    write(save, "hurt Vorok 7")
    second = save.read_bytes()
    write(save, "hurt Vorok 1")
    third = save.read_bytes()
    broken = first + second[len(first) :].replace(*damage)
    for data in (broken, broken + third[len(second) :]):
        save.write_bytes(data)
        feed.poll()
        assert hp(feed) == 30
        assert "cannot be read" in feed.trouble
        assert "Zlobr" not in feed.trouble
    save.write_bytes(third)
    feed.poll()
    assert (hp(feed), feed.trouble) == (22, "")


def test_the_big_letters_have_all_of_czech():
    assert big("Příliš žluťoučký kůň úpěl ďábelské ódy 0123456789 fgjmqwx")
    assert big("1") == ["   ", " ▄ ", "▀█ ", "▄█▄"]
    assert big("龍") is None


@pytest.mark.parametrize(
    ("size", "lang", "words"), [((80, 24), "en", "Next: Ork"), ((160, 45), "cs", "Dále: Ork")]
)
async def test_the_screen(save, size, lang, words):
    language.use(lang)
    app, scale = Watch(Feed(save)), size[0] // 80
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        assert ("Waiting" if lang == "en" else "Čeká se") in screen_text(app)
        write(
            save,
            "add Vorok",
            "add Ork",
            'add "Skřet [/]" hp 77',
            "add Zlobr hidden",
            "map 8 4",
            "place all a1",
        )
        write(save, "fight dice 5 2", "say Run [b]now", "roll 3k6 dice 17")
        for second in range(9):
            app.follow(monotonic() + second)
        await pilot.pause()
        text = screen_text(app)
    for shown in (
        words,
        "30/30",
        "Skřet [/]",
        "» Run [b]now",
        "Vo→",
        *big("Vorok", scale),
        *big("17", scale),
    ):
        assert shown in text
    for secret in ("Zlobr", "Zl→", "16/16", "77"):
        assert secret not in text


async def test_a_crowd_fits_a_small_screen_and_no_size_breaks_it(save):
    write(save, "add party", "add Ork x12", "hurt o1-4 3", "hurt o5-7 8", "hurt o8-9 20", "fight")
    app = Watch(Feed(save))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        for folded in ("Ork ×10", "1–4", "5–7", "10–12", "× Ork ×2"):
            assert folded in screen_text(app)
        for size in ((20, 6), (1, 1), (100, 40)):
            await pilot.resize_terminal(*size)
            await pilot.pause()
        assert "Vorok" in screen_text(app)
