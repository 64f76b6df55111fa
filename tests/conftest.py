import pytest
from hypothesis import HealthCheck, settings

from app.session import session
from app.text import language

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
    monkeypatch.setenv("LC_ALL", "C.UTF-8")

    def reraise(during):
        raise

    monkeypatch.setattr(session, "report_crash", reraise)
    language.use("en")
