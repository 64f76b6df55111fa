"""Looking things up."""

from collections.abc import Iterable

from attrs import frozen

from app.commands.grammar import Offer, Scene, Slot, Topic, Verb, Word, quoted
from app.commands.kinds import Text
from app.commands.requests import Answered, OpenSession, Outcome, Request
from app.subjects.lookup.finding import subjects, title
from app.subjects.lookup.showing import look_up
from app.text.language import N_, _


@frozen
class AnyName(Text):
    def offers(self, scene: Scene) -> Iterable[Offer]:
        named = (subject for subject in subjects(scene.state.book) if not subject.shown[:1].isdigit())
        return [Offer(quoted(s.shown), title(s.chart) if s.row else _("table"), s.spellings) for s in named]


@frozen
class LookUp(Request):
    text: str = ""

    def serve(self, session: OpenSession, line: str) -> Outcome:
        return Answered(look_up(session.state, self.text))


TOPIC = Topic(
    N_("Look-up"),
    190,
    (
        Verb(
            Word("look", "najdi", "l", "lookup", "rule", "pravidlo", "vyhledej", "co"),
            N_("Look up any rule, table, spell, item or monster; alone, list what there is"),
            LookUp,
            (Slot("text", AnyName(N_("name")), optional=True),),
            example=N_("look long sword"),
            rolls=False,
        ),
    ),
)
