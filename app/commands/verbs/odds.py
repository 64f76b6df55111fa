"""The odds of one command, and the forecast of a whole fight."""

from typing import TYPE_CHECKING

from attrs import frozen

from app.commands.grammar import Topic, Verb, Word
from app.commands.requests import Answered, Outcome, Request
from app.language import N_
from app.log.lines import Line, Span, plain
from app.odds.wording import in_full
from engine.odds.aims import aim_of
from engine.odds.reckoning import reckon
from engine.refusal import Refusal

if TYPE_CHECKING:
    from app.commands.parser import Reading
    from app.session import Session

_IN_JSON = ("hit", "mean_damage", "takedown", "critical")


@frozen
class AskOdds(Request):
    inner: "Reading"

    def serve(self, session: "Session", line: str) -> Outcome:
        inner, state = self.inner, session.state
        aim = aim_of(inner.order, inner.force, inner.dice or ())
        if aim is None:
            raise Refusal("odds.none")
        odds = reckon(state, aim)
        lines = [plain(inner.shown, "strong"), Line((Span(in_full(state, aim, odds)),), "detail")]
        return Answered(lines, {"odds": {key: getattr(odds, key) for key in _IN_JSON}})


TOPIC = Topic(
    N_("Odds"),
    80,
    (
        Verb(
            Word("odds", "šance"),
            N_("The exact odds of an attack, ram or spell, which is not made"),
            AskOdds,
            example="odds attack Vorok Ork",
            rolls=False,
            wraps=True,
        ),
    ),
)
