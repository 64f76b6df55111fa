import pytest

from tests.support import Game, players_log


def seen(*lines):
    game = Game("house", "add Vorok, Bodo", "add Ork", *lines)
    return "\n".join(map(str, players_log(game.session.history)))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (["search Vorok 90 dice 3"], ["search Vorok 0 dice 90"]),
        (["try Bodo hide dice 3"], ["try Bodo hide dice 100"]),
        (["notice party 50"], []),
        (["meet dice 2"], ["meet dice 12"]),
        (["trap Vorok dex 3 0/5 dice 9"], ["trap Vorok dex 8 0/9 dice 9"]),
        (["door Vorok 5 dice 9"], ["door Vorok 9 dice 9"]),
        (["open Ork", "give Ork 9 zl, rope"], ["open Ork"]),
        (["add Vlk hidden", "trap Vlk dex 9 1/2", "give Vlk rope", "fall Vlk 3"], []),
        (["give Ork 9 zl", "fight", "hurt Ork 99", "end"], ["note -", "fight", "hurt Ork 99", "end"]),
    ],
)
def test_secrets_leave_no_trace(one, other):
    assert seen(*one) == seen(*other)


def test_the_partys_own_doings_are_told():
    told = seen("give Vorok rope", "travel road 1 h", "try Bodo open dice 3", "trap Vorok dex 9 0/4 dice 2")
    for words in ("Vorok gets: rope", "5 miles", "open object: success", "UNLUCKY", "loses 4 hp"):
        assert words in told
