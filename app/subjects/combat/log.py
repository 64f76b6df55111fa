"""Attacks and their outcomes."""

from app.log.story import Story, tells
from app.subjects.belongings.names import counted
from app.text.figures import number, product_of, sum_of
from app.text.glossary import row_name
from app.text.language import _
from app.text.lines import Span
from engine.combat.blow import Attacked, Missed, Struck
from engine.combat.defending import ConsultedSet
from engine.combat.equipping import Equipped
from engine.combat.missiles import LoadChanged
from engine.core.terms import total
from engine.core.things import ThingMoved, kit_of
from engine.creatures.gear import own_weapon
from engine.creatures.health import multiplied
from engine.creatures.supplies import shots_left, usual_ammunition


def weapon_name(story: Story, event: Attacked) -> str:
    if event.name:
        return event.name
    own = own_weapon(story.after, story.after[event.who], event.weapon)
    return row_name(own) if own and own.cs else story.item(event.weapon)


def _ammunition(story: Story, event: Attacked) -> tuple[str, int | None]:
    """The name of what was shot, unless it is the usual, and how much of that is left."""
    book, attacker = story.after.book, story.after[event.who]
    for earlier in reversed(story.events[: story.at]):
        if isinstance(earlier, Attacked):
            break
        if isinstance(earlier, ThingMoved) and (earlier.reason, earlier.by) == ("shot", event.who):
            kind = earlier.thing.kind
            if kind not in usual_ammunition(book, event.weapon):
                return counted(book, earlier.thing), kit_of(attacker).count(kind)
    is_counted = kit_of(attacker).counted.intersection(usual_ammunition(book, event.weapon))
    return "", shots_left(book, attacker, event.weapon) if is_counted else None


@tells(Attacked)
def _attacked(story: Story, event: Attacked) -> None:
    special, left = _ammunition(story, event)
    notes = [
        weapon_name(story, event),
        special,
        _("at {n} fm").format(n=event.distance) if event.missile and event.distance is not None else "",
        _("{n} left").format(n=left) if left is not None else "",
        _("flat") if event.flat else "",
        _("free attack") if event.free else "",
    ]
    who, target = story.name(event.who), story.name(event.target)
    story.open("{who} → {target}, {how}", who=who, target=target, how=", ".join(filter(None, notes)))


@tells(Missed)
def _missed(story: Story, event: Missed) -> None:
    story.add(": {outcome}", to=story.headline, outcome=Span(_("miss"), "dim"))


@tells(Struck)
def _struck(story: Story, event: Struck) -> None:
    book = story.after.book
    story.add(": {outcome}", to=story.headline, outcome=Span(_("HIT"), "strong"))
    if notes := [story.term(word) for word in (event.part, event.note) if word]:
        story.add(" ({notes})", to=story.headline, notes=", ".join(notes))
    if len(event.terms) > 1 or event.factors:
        added = sum_of(book, event.terms, first=True) or "0"
        if len(event.terms) > 1 and event.factors:
            added = f"({added})"
        harm = tuple(factor for factor in event.factors if factor.rule == "vulnerability")
        amount = multiplied(total(event.terms), tuple(f for f in event.factors if f not in harm), harm)
        story.detail(
            "{purpose} {amount}{working}",
            purpose=story.term("damage"),
            amount=Span(number(amount), "strong"),
            working=Span(f" = {added}{product_of(book, event.factors)}", "dim"),
        )


@tells(LoadChanged)
def _load_changed(story: Story, event: LoadChanged) -> None:
    if event.loaded and story.after.fight:
        story.say(_("{who} reloads: {item}"), who=story.name(event.who), item=story.item(event.weapon))


@tells(ConsultedSet)
def _consulted(story: Story, event: ConsultedSet) -> None:
    template = (
        _("{who} is asked whether to defend") if event.asked else _("{who} defends without being asked")
    )
    habits = {
        "always": _("{who} defends even where that costs a spell"),
        "never": _("{who} never defends where that costs a spell"),
    }
    story.say(habits.get(event.habit, template), who=story.name(event.who))


@tells(Equipped)
def _equipped(story: Story, event: Equipped) -> None:
    template = _("{who} puts away: {item}") if event.off else _("{who} readies: {item}")
    story.say(template, who=story.name(event.who), item=getattr(event, "name", "") or story.item(event.item))
