import pytest

from tests.support import Game


@pytest.fixture
def evening():
    """Vorok attacks with 10 and damage −1; an orc has 16 hp and defends with 3 − 1 for its parry."""
    game = Game(
        "basic",
        "add Vorok",
        "add Ork",
        "fight dice 6 1",  # 3
        "attack Vorok Ork dice 1 5",  # 4: 11 against 7, less 1: 3
        "round dice 5 2",  # 5
        "hurt Vorok 9",
        "undo",
        "hurt Vorok 1",  # 8
        "end",
        "note Klíč je pod [b]oltářem[/]",  # 10
        "add Vlk",
        "fight dice 2 1",  # 12
        "hurt Vlk 2",
    )
    assert len(game.session.history) == 13
    return game
