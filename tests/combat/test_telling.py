"""What the log says of an attack."""

from app.text import language
from tests.fights import table


def test_every_face_and_modifier_is_named_and_the_sum_holds():
    log = table("house", "Vorok, Zlobr").do("attack Vorok Zlobr run dice 8 1")
    assert "attack 14 = k6+ [6 2]✎ + 7 weapon + 3 STR − 1 size − 3 run" in log
    assert "damage 12 = (9 margin − 1 weapon) × 3/2 run" in log


def test_a_vulnerability_rounds_the_told_sum_up():
    game = table("basic", "Vorok, Terč", "edit Terč vulnerability B1/4")
    assert "damage 3 = (10 margin − 1 weapon) × 1/4" in game.do("attack Vorok Terč dice 2 1")


def test_a_defence_that_counts_as_one_says_so():
    assert "counts as 1" in table("tactical", "Vorok, Ork").do("attack Ork Vorok passive dice 1 1")


def test_in_czech():
    language.use("cs")
    game = table("tactical", "Vorok, Terč", "vyzbroj Vorok kyrys")
    assert "dýka: ZÁSAH (ruce)" in game.do("útok Vorok Terč s dýkou kostky 5 1 11")
    game.do("vyzbroj Vorok kožené rukávy")
    assert "(ruce)" in game.refuses("vyzbroj Vorok kroužková košile")


def test_bleeding_takes_no_timer():
    assert "neither a time" in table("house", "Vorok").refuses("set Vorok bleeding for 3 rounds")
