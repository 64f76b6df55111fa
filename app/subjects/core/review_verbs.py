"""Looking back: correcting an earlier entry, and the figures so far."""

from collections.abc import Iterable

from attrs import frozen

from app.commands.grammar import Kind, Match, Offer, Said, Scene, Slot, Topic, Verb, Word
from app.commands.kinds import Number
from app.commands.requests import Answered, OpenSession, Outcome, Request, Show
from app.text.language import N_
from engine.core.refusal import Refusal
from engine.core.spelling import fold

AMEND = Word("amend", "oprav", "opravit")
CANCEL = Word("cancel", "zruš", "zrušit")


@frozen
class Replacement(Kind):
    """The rest of the line. It is read later, in the state that its entry found."""

    label: str = N_("command")

    def read(self, scene: Scene, at: int) -> Match | None:
        text = scene.line[scene.tokens[at].start :].strip()
        return Match(text, len(scene.tokens), CANCEL.said if fold(text) in CANCEL.folded else Said(text))

    def offers(self, scene: Scene) -> Iterable[Offer]:
        return [Offer(CANCEL.said.shown, others=tuple(CANCEL.folded))]

    @property
    def usage(self) -> str:
        return f"{super().usage}|{CANCEL.said.shown}"


@frozen
class Amend(Request):
    """Where nobody can be asked, it lands at once and answers with the difference."""

    writes = True
    number: int | None
    replacement: str

    def serve(self, session: OpenSession, line: str) -> Outcome:
        if self.number is None or not self.replacement:
            raise Refusal("history.amend_what")
        return session.amend(self.number, self.replacement, line)


@frozen
class Summarise(Request):
    def serve(self, session: OpenSession, line: str) -> Outcome:
        from app.summaries.in_characters import summary_lines
        from app.summaries.summary import latest_summaries

        return Answered(
            [line for summary in latest_summaries(session.history) for line in summary_lines(summary)]
        )


def _amend(number: int | None = None, replacement: str = "") -> Show:
    return Show("amend", {"number": number, "replacement": replacement}, Amend(number, replacement))


TOPIC = Topic(
    N_("Looking back"),
    190,
    (
        Verb(
            AMEND,
            N_("Change or cancel an earlier entry; later ones keep their dice"),
            _amend,
            (
                Slot("number", Number(N_("entry")), optional=True),
                Slot("replacement", Replacement(), optional=True),
            ),
            example=N_("amend 12 attack Vorok Ork behind"),
            rolls=False,
        ),
        Verb(
            Word("summary", "souhrn"),
            N_("Show the figures of the latest encounter and of the session"),
            lambda: Show("summary", otherwise=Summarise()),
            rolls=False,
        ),
    ),
)
