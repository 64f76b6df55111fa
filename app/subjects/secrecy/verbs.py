"""What the players are told, and what is kept from them."""

from functools import partial

from attrs import frozen

from app.commands.amounts import order_of
from app.commands.creatures import ANY_TARGETS, Creatures
from app.commands.grammar import Slot, Topic, Verb, Word
from app.commands.kinds import Text
from app.commands.plain_lines import Reading
from app.commands.requests import Answered, OpenSession, Outcome, Request
from app.subjects.belongings.kinds import Goods, Holders
from app.subjects.belongings.names import counted
from app.text.figures import money
from app.text.glossary import name_of
from app.text.language import N_, _
from app.text.lines import Line, spans, text_line
from engine.core.effects import PLACE
from engine.core.state import State
from engine.core.table import Command
from engine.core.things import PURSE, held_by
from engine.secrecy.deaths import ShowDeath, Spare
from engine.secrecy.secrets import OpenNumbers, PastHidden, Say, Secretly, is_open, secret_effects
from engine.secrecy.things import Identify, unnoticed_of


def _unknown_things(state: State) -> list[str]:
    """What is unidentified, and what was given or taken in secret."""
    found = []
    for holder, owner in (
        {c.id: c.label for c in state.creatures.values()} | {PURSE: _("The common purse")}
    ).items():
        unnoticed = unnoticed_of(state, holder)
        names = [
            counted(state.book, thing) for thing in held_by(state, holder) if thing.guise or thing.veiled
        ]
        names += [f"−{counted(state.book, thing)}" for thing in unnoticed.lost]
        if unnoticed.coins:
            names.append(("+" if unnoticed.coins > 0 else "−") + money(abs(unnoticed.coins)))
        found += [f"{name} ({owner})" for name in names]
    return found


@frozen
class ListSecrets(Request):
    def serve(self, session: OpenSession, line: str) -> Outcome:
        state = session.state
        others = [c for c in state.creatures.values() if c.side != "party"]
        owners = {PLACE: _("The place")} | {c.id: c.label for c in state.creatures.values()}
        lists = {
            _("Hidden: {names}"): [c.label for c in state.creatures.values() if c.hidden],
            _("Secret conditions: {names}"): [
                f"{name_of(state.book, effect.name, state.creatures.get(who))} ({owner})"
                for who, owner in owners.items()
                for effect in secret_effects(state, who)
            ],
            _("Unknown things: {names}"): _unknown_things(state),
            _("In sight, numbers closed: {names}"): [
                c.label for c in others if not c.hidden and not is_open(state, c)
            ],
            _("Numbers open: {names}"): [c.label for c in others if is_open(state, c)],
        }
        lines = [Line(spans(text, names=", ".join(names))) for text, names in lists.items() if names]
        return Answered(lines or [text_line(_("Nothing at the table is hidden from the players."))])


def _secretly(state: State, inner: Reading) -> Command:
    """Whoever is brought in secretly comes hidden."""
    verb = inner.verb
    order: object = inner.move()
    assert verb
    if any(option.name == "hidden" for option in verb.options):
        order = order_of(verb, state, inner.values | {"hidden": True})
    assert isinstance(order, Command)
    return Secretly(order)


def _numbers_of(open_: bool) -> Slot:
    return Slot(
        "targets", Creatures(prefer=lambda scene, c: c.side != "party" and is_open(scene.state, c) == open_)
    )


TOPIC = Topic(
    N_("Players and secrets"),
    150,
    (
        Verb(
            Word("say", "řekni", "říct"),
            N_("Put a line on the players' screen"),
            Say,
            (Slot("text", Text()),),
            example=N_("say The door creaks open"),
            rolls=False,
            users="table",
        ),
        Verb(
            Word("secret", "tajně", "secretly"),
            N_("Do anything without telling the players"),
            _secretly,
            example=N_("secret roll k6"),
            sees_state=True,
            wraps=True,
        ),
        Verb(
            Word("lurk", "číhej"),
            N_("Have hidden creatures pass their turns, and then do any command"),
            lambda inner: PastHidden(inner.move()),
            example=N_("lurk next"),
            wraps=True,
        ),
        Verb(
            Word("open", "odkryj", "otevři"),
            N_("Show the players an enemy's numbers"),
            partial(OpenNumbers, open=True),
            (_numbers_of(False),),
            example=N_("open Ork"),
            rolls=False,
            users="table",
        ),
        Verb(
            Word("close", "zakryj", "zavři"),
            N_("Keep an enemy's numbers from the players again"),
            partial(OpenNumbers, open=False),
            (_numbers_of(True),),
            example=N_("close Ork"),
            rolls=False,
            users="table",
            under="open",
        ),
        Verb(
            Word("spare", "ušetři", "ušetřit"),
            N_("Turn a death into a narrow escape, unseen by the players; alone, the last one"),
            Spare,
            (ANY_TARGETS,),
            example=N_("spare Vorok"),
        ),
        Verb(
            Word("death", "smrt"),
            N_("Tell the players of a death that was held back"),
            ShowDeath,
            (ANY_TARGETS,),
            under="spare",
        ),
        Verb(
            Word("identify", "urči", "určit"),
            N_("Tell the players what a thing is; with none named, all that is secret among them"),
            lambda holders, things=(): Identify(holders, things),
            (Slot("holders", Holders()), Slot("things", Goods(held=True), optional=True)),
            example=N_("identify Vorok old sword"),
            rolls=False,
        ),
        Verb(Word("secrets", "tajemství"), N_("List what the players cannot see"), ListSecrets, rolls=False),
    ),
)
