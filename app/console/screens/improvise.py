"""A verb that is none, as an improvised action: an attribute, a number and an outcome."""

from typing import TYPE_CHECKING

from textual.widgets import Input

from app.commands.kinds import said_in_quotes
from app.commands.requests import Script
from app.console.screens.form import Faults, Field, Form, LastName
from app.subjects.command_lines import names
from app.text.glossary import key_name
from app.text.language import _
from content.effect_lines.reading import read_outcomes
from content.mistakes import each_of
from content.rows import read_row
from content.values import read_value
from engine.core.outcomes import Attribute
from engine.core.refusal import Refusal
from engine.core.ruleset import Record, RowsLoaded
from engine.core.schema import Spec
from engine.stunts.rows import STUNTS, Stunt

if TYPE_CHECKING:
    from app.console.console import Console

_ATTRIBUTES = ("str", "dex", "con", "int", "cha")
_USUAL = {"attribute": "dex", "danger": "6"}


class Improvise(Form[None]):
    DEFAULT_CSS = """
    Improvise > .frame { height: 17; }
    """

    def __init__(self, console: "Console", verb: str, actor: int, targets: tuple[int, ...]) -> None:
        self.owner, self.verb, self.actor, self.targets = console, verb, actor, targets
        state, attributes = console.session.state, [key_name(each) for each in _ATTRIBUTES]
        whom = ", ".join(state[who].label for who in targets or (actor,))
        outcome = _(
            "What falls on {who}, such as: k6 and prone, or attack -2 3 rounds. It may be left empty."
        )
        fields = [
            Field(
                "attribute",
                key_name("attribute"),
                Input(placeholder=key_name(_USUAL["attribute"]), suggester=LastName(attributes)),
                _("What {who} rolls on: {choices}").format(
                    who=state[actor].label, choices=", ".join(attributes)
                ),
            ),
            Field(
                "danger",
                key_name("danger"),
                Input(placeholder=_USUAL["danger"]),
                _("k10 and the bonus must reach it."),
            ),
            Field("effect", _("on a success"), Input(), outcome.format(who=whom)),
            Field("failure", _("on a failure"), Input(), outcome.format(who=state[actor].label)),
            Field(
                "keep",
                _("keep as a stunt"),
                Input(placeholder=_("no")),
                _("With “yes”, its word is a verb from now on."),
            ),
        ]
        title = f"{verb}: {state[actor].label}" + (f" → {whom}" if targets else "")
        super().__init__(state, title, fields, _("Roll"))

    def _value(self, key: str) -> object:
        text, book = self.text(key) or _USUAL.get(key, ""), self.state.book
        if key in ("effect", "failure"):
            return read_outcomes(text, book) if text else ()
        return read_value(
            {"attribute": Attribute, "danger": int, "keep": bool}[key], Spec(low=0, high=999), text, book
        )

    def faults(self) -> Faults:
        faults = {}
        for key in self.fields:
            try:
                self._value(key)
            except Refusal as refusal:
                faults[key] = each_of(refusal)
        return faults

    def _stunt(self) -> Stunt:
        raw = {key: self.text(key) for key in ("effect", "failure") if self.text(key)}
        check = f"{self._value('attribute')} {self._value('danger')}"
        reach = {"range": 10, "targets": len(self.targets)} if self.targets else {"targets": 0}
        return read_row(Stunt, {"name": self.verb, "check": check, **reach, **raw}, self.state.book)

    def _lines(self) -> tuple[str, ...]:
        actor, targets = names(self.state, [self.actor]), names(self.state, self.targets)
        words = [f"check {actor} {self._value('attribute')} {self._value('danger')}"]
        words += [f"on {targets}"] if targets and self.text("effect") else []
        words += [
            f"{word} {self.text(key)}"
            for key, word in (("effect", "then"), ("failure", "else"))
            if self.text(key)
        ]
        deed = said_in_quotes(
            " → ".join([self.verb, *(self.state[who].label for who in self.targets)])
        ).english
        return f"task {actor} {deed}", " ".join(words)

    def save(self) -> None:
        owner, session = self.owner, self.owner.session
        line = f"{self.verb} {names(self.state, [self.actor])}"
        if self._value("keep"):
            stunt = self._stunt()
            owner.perform(Record((RowsLoaded.of(STUNTS, [stunt]),)), f"new {self.verb}")
            self.dismiss()
            owner.submit(f"{line} {names(self.state, self.targets) if stunt.takes_a_target else ''}")
        else:
            script = Script(self._lines())
            self.dismiss()
            owner.dispatcher.send(line, lambda: owner.show(session.play(line, script, asks=True)))


def show(console: "Console", verb: str, actor: int, targets: tuple[int, ...]) -> None:
    console.push_screen(Improvise(console, verb, actor, targets))
