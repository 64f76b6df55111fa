"""Orders and morale in the GM's log. The players are told of neither."""

from app.log.respelling import as_read
from app.log.story import Story, tells
from app.subjects.tactics.wording import reason_in_words
from app.text.glossary import label
from app.text.language import N_, _
from engine.core.history import LinePlayed
from engine.core.state import State
from engine.tactics.morale import MoraleRolled
from engine.tactics.orders import AutomaticSet, Order, Ordered
from engine.turns.rounds import FightEnded

_ORDERS: dict[Order, str] = {
    "": N_("no orders"),
    "fight": N_("fight to the end"),
    "shoot": N_("shoot from afar"),
    "hold": N_("hold this ground"),
    "flee": N_("run away"),
    "guard": N_("guard {who}"),
    "target": N_("go for {who}"),
}


def order_in_words(state: State, order: Order, target: int) -> str:
    return _(_ORDERS[order]).format(who=label(state, target))


@tells(LinePlayed)
def _line_played(story: Story, event: LinePlayed) -> None:
    story.say("› {line}", "dim", line=as_read(story.before, event.line))
    if reason := reason_in_words(story.before, event.reason, event.about, event.cites):
        story.add(" · {reason}", "dim", reason=reason)
    if event.second:
        story.add(_(" · next best: {line}"), "dim", line=as_read(story.before, event.second))


@tells(Ordered)
def _ordered(story: Story, event: Ordered) -> None:
    if not any(isinstance(each, FightEnded) for each in story.events):
        order = order_in_words(story.after, event.order, event.target)
        story.say(_("Order for {who}: {order}"), who=story.names(event.who), order=order)


@tells(AutomaticSet)
def _automatic(story: Story, event: AutomaticSet) -> None:
    template = _("Played by the console from now on: {who}") if event.on else _("Played by the GM: {who}")
    story.say(template, who=story.names(event.who))


@tells(MoraleRolled)
def _morale(story: Story, event: MoraleRolled) -> None:
    template = _("{who}: morale {n} BREAKS") if event.broken else _("{who}: morale {n} holds")
    story.say(template, "warning" if event.broken else "", who=story.names(event.who), n=event.morale)
