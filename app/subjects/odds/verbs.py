"""The odds of one command, and the forecast of a whole fight."""

from itertools import count

from attrs import frozen

from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.kinds import Number
from app.commands.plain_lines import Reading
from app.commands.requests import Answered, OpenSession, Outcome, Request, Show
from app.subjects.encounters.verbs import ENCOUNTER
from app.subjects.odds.wording import in_full
from app.text.language import N_
from app.text.lines import text_line
from engine.core.refusal import Refusal
from engine.odds.attempts import Attempt, attempt_at
from engine.odds.exact import exact_odds
from engine.odds.fights import MOST_FIGHTS, USUAL_FIGHTS, Matchup
from engine.odds.figures import Figures

_AT_ONCE = 2_000
"""So many runs of a command take no noticeable time."""


class _TakesLong(Exception):
    pass


@frozen
class _TellOdds(Request):
    attempt: Attempt
    command: str

    def serve(self, session: OpenSession, line: str) -> Outcome:
        return in_full(session.state, self.attempt, exact_odds(session.state, self.attempt), self.command)


@frozen
class AskOdds(Request):
    inner: Reading
    waits: bool = False
    """The caller has no typing to keep up with, however long it takes."""

    def serve(self, session: OpenSession, line: str) -> Outcome:
        inner, state, runs = self.inner, session.state, count()
        attempt = attempt_at(state, inner.order, inner.force, inner.dice or ())
        if attempt is None:
            raise Refusal("odds.none")

        def pulse() -> None:
            if next(runs) > _AT_ONCE and not self.waits:
                raise _TakesLong

        try:
            return in_full(state, attempt, exact_odds(state, attempt, pulse), inner.shown)
        except _TakesLong:
            return Show("odds", {"attempt": attempt, "command": inner.shown}, _TellOdds(attempt, inner.shown))


@frozen
class _TellForecast(Request):
    plan: Matchup
    fights: int

    def serve(self, session: OpenSession, line: str) -> Outcome:
        from app.subjects.odds.forecasting import advised, played  # These two would slow every start.
        from app.subjects.odds.report import report, report_json, title

        plan, figures = self.plan, Figures()
        for results in played(plan, self.fights):
            figures.add(results)
        *_waiting, advice = advised(plan, self.fights)
        lines = [text_line(title(plan), "strong"), *report(plan, figures, advice=advice)]
        return Answered(lines, {"forecast": report_json(plan, figures, advice)})


@frozen
class AskForecast(Request):
    fights: int = USUAL_FIGHTS
    encounter: str = ""
    ambush: bool = False
    seed: int | None = None

    def serve(self, session: OpenSession, line: str) -> Outcome:
        seed = session.header.seed if self.seed is None else self.seed
        plan = Matchup(session.state, seed, self.encounter, self.ambush)
        plan.check()
        return Show("forecast", {"plan": plan, "fights": self.fights}, _TellForecast(plan, self.fights))


TOPIC = Topic(
    N_("Odds"),
    80,
    (
        Verb(
            Word("odds", "šance"),
            N_("The exact odds of an attack, ram or spell, which is not made"),
            AskOdds,
            example=N_("odds attack Vorok Ork"),
            rolls=False,
            wraps=True,
        ),
        Verb(
            Word("forecast", "předpověď", "odhad"),
            N_("Play the fight, or a prepared encounter, out many times"),
            AskForecast,
            (
                Slot("fights", Number(N_("number of fights"), 1, MOST_FIGHTS), optional=True),
                Slot("encounter", ENCOUNTER, optional=True),
            ),
            (
                Option("ambush", Word("ambush", "přepad", "záloha")),
                Option("seed", Word("seed", "semínko"), Number(N_("number"))),
            ),
            example=N_("forecast 500 wolf pack"),
            rolls=False,
        ),
    ),
)
