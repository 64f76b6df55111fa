import pytest
from hypothesis import HealthCheck, settings

from app.console import dispatcher
from app.session import computation, session
from app.text import language
from tests.support import Game

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path_factory):
    """English, no files of the user's, and an unexpected error fails the test rather than being logged."""
    home = tmp_path_factory.mktemp("home")
    for variable in ("HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(variable, str(home))
    for variable in ("USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(variable, str(home))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")

    def reraise(during):
        raise

    monkeypatch.setattr(session, "report_crash", reraise)
    monkeypatch.setattr(computation, "AT_ONCE", 60)  # So that no test depends on the machine's speed.
    monkeypatch.setattr(dispatcher, "_TOO_LATE", 0)
    language.use("en")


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
