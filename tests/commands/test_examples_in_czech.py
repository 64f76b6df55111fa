"""The examples that help shows to a Czech GM."""

from app.commands.reference import describe_verbs
from app.commands.verb_table import VERBS
from app.text.language import _, speaking
from content.rulebook import RULEBOOK
from tests.support import Game


def test_help_gives_its_example_in_czech():
    with speaking("cs"):
        assert "ověř Vorok obr 7 jinak k6 a leží" in describe_verbs(RULEBOOK, "ověř")[-1].text


def test_every_czech_example_is_read_as_its_verb():
    cast = ["add Vorok, Lira, Bodo, Borin, Mira", "map"]
    foes = (["add Ork"], ["add Ork x2", "add Ork hidden", "hurt Ork 1 99"])
    sessions = [Game("tactical", *cast, *each).session for each in foes]
    with speaking("cs"):
        unread = [
            _(verb.example)
            for verb in VERBS
            if verb.example
            and all(r.refusal or r.verb is not verb for r in (s.read(_(verb.example)) for s in sessions))
        ]
    assert unread == []
