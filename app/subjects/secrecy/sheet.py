"""What the players cannot see, at a glance."""

from collections.abc import Iterator

from app.text.glossary import name_of
from app.text.language import _
from app.text.lines import Span
from app.views.sections import badges, status
from engine.core.effects import PLACE
from engine.core.state import Creature, State
from engine.secrecy.deaths import held_deaths
from engine.secrecy.secrets import is_open, secret_effects


@badges(90)
def _badges(state: State, creature: Creature) -> Iterator[Span]:
    if creature.id in held_deaths(state):
        yield Span(_("players not told"), "warning")
    if creature.hidden:
        yield Span(_("hidden"), "neutral")
    if creature.side != "party" and is_open(state, creature):
        yield Span(_("open"), "good")
    if secrets := secret_effects(state, creature.id):
        names = ", ".join(name_of(state.book, effect.name, creature) for effect in secrets)
        yield Span(_("secret: {what}").format(what=names), "warning")


@status(90)
def _status(state: State) -> Iterator[Span]:
    if hidden := sum(creature.hidden for creature in state.creatures.values()):
        yield Span(_("hidden: {n}").format(n=hidden), "warning")
    if secrets := sum(len(secret_effects(state, who)) for who in (PLACE, *state.creatures)):
        yield Span(_("secret: {what}").format(what=secrets), "warning")
