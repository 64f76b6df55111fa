"""Creatures coming and going, their wounds, conditions, gear and experience."""

from functools import partial

from app.log.story import Story, routine, tells
from app.text.figures import describe_effect, product_of
from app.text.glossary import key_name
from app.text.language import _
from app.text.lines import Routine, Span, spans
from content.values import as_text, fields_of
from engine.combat.blow import Struck
from engine.combat.equipping import Equipped
from engine.core.effects import EffectBegan, EffectEnded, effects_of
from engine.core.events import Rolled
from engine.creatures.editing import HealthSet, SheetChanged
from engine.creatures.health import Healed, Hurt, ShadowCleared, StatusChanged
from engine.creatures.outfit import written_sheet
from engine.creatures.roster import AwayChanged, Hidden, Joined, Relabelled, Removed, Revealed, SideChanged

_TOLD_OTHERWISE = ("name", "particulars", "worn", "dog", "breed", "hp_left", "mana_left")
"""Keys of a sheet. The last three are struck off it when it joins, as the things go on and the dog comes."""


@tells(Joined)
def _joined(story: Story, event: Joined) -> None:
    story.say(
        _("{who} joins, hidden: {side}, {hp} hp") if event.hidden else _("{who} joins: {side}, {hp} hp"),
        who=story.name(event.who),
        side=story.term(event.side),
        hp=story.after[event.who].hp,
    )
    if isinstance(story.previous, Rolled) and story.previous.purpose == "hp":
        story.lines[-2:] = reversed(story.lines[-2:])


@tells(Removed)
def _removed(story: Story, event: Removed) -> None:
    story.say(_("{who} is taken off the table"), who=story.name(event.who))


@tells(Relabelled)
def _relabelled(story: Story, event: Relabelled) -> None:
    story.say(_("{old} is now called {who}"), old=story.before[event.who].label, who=story.name(event.who))


@tells(Hidden)
def _hidden(story: Story, event: Hidden) -> None:
    story.say(_("{who} is hidden from the players"), who=story.name(event.who))


@tells(Revealed)
def _revealed(story: Story, event: Revealed) -> None:
    old = story.before[event.who].label
    story.say(_("{who} appears"), who=story.name(event.who))
    if old != event.label:
        story.add(" ({old})", "dim", old=old)


@tells(SideChanged)
def _side(story: Story, event: SideChanged) -> None:
    template = (
        _("{who} follows the party, and keeps out of fights")
        if event.follows
        else _("{who} changes sides: {side}")
    )
    story.say(template, who=story.name(event.who), side=story.term(event.side))


@tells(AwayChanged)
def _away(story: Story, event: AwayChanged) -> None:
    story.say(_("{who} leaves the table") if event.away else _("{who} is back"), who=story.name(event.who))


def _loss(story: Story, event: Hurt) -> tuple[Span, ...]:
    before, after = story.before[event.who], story.after[event.who]
    amount = Span(str(event.amount), "bad")
    if event.shadow:
        return spans(
            _("{amount} shadow ({shadow} against {hp} hp)"), amount=amount, shadow=after.shadow, hp=after.hp
        )
    return spans(_("{amount} hp ({before} → {after})"), amount=amount, before=before.hp, after=after.hp)


@tells(Hurt)
def _hurt(story: Story, event: Hurt) -> None:
    if isinstance(story.previous, Struck) and story.headline is not None:
        story.add(_(" for {loss}"), to=story.headline, loss=_loss(story, event))
        return
    if event.shadow:
        story.say(_("{who} takes {loss}"), who=story.name(event.who), loss=_loss(story, event))
    else:
        story.say(_("{who} loses {loss}"), who=story.name(event.who), loss=_loss(story, event))
    cause = "" if event.cause == "gm" else ": " + story.term(event.cause)
    story.add("{why}", "dim", why=cause + product_of(story.after.book, event.factors))


@tells(Healed)
def _healed(story: Story, event: Healed) -> None:
    story.say(
        _("{who} regains {amount} hp ({before} → {after})"),
        who=story.name(event.who),
        amount=Span(str(event.amount), "good"),
        before=story.before[event.who].hp,
        after=story.after[event.who].hp,
    )
    if event.cause != "gm":
        story.add(": {cause}", "dim", cause=story.term(event.cause))


@tells(ShadowCleared)
def _shadow_cleared(story: Story, event: ShadowCleared) -> None:
    story.say(_("{who} is rid of shadow damage"), who=story.name(event.who))


@tells(StatusChanged)
def _status(story: Story, event: StatusChanged) -> None:
    who = story.name(event.who)
    if event.status == "up":
        story.say(_("{who} can fight again"), "good", who=who)
    else:
        story.say(
            _("{who} DIES") if event.status == "dead" else _("{who} is OUT of the fight"), "bad", who=who
        )
        place = story.after[event.who].place
        if place and place.tied:
            story.add(_(", but on a tie still acts this round"), "dim")


@tells(HealthSet)
def _health_set(story: Story, event: HealthSet) -> None:
    before = story.before[event.who]
    for key, old, new in (("hp", before.hp, event.hp), ("shadow", before.shadow, event.shadow)):
        if old != new:
            story.say(
                "{who}: {key} {old} → {new}", who=story.name(event.who), key=story.term(key), old=old, new=new
            )


@tells(SheetChanged)
def _sheet_changed(story: Story, event: SheetChanged) -> None:
    if isinstance(story.previous, Equipped):
        return
    before, text = story.before[event.who].sheet, partial(as_text, name=story.item)
    if event.with_gear:
        before = written_sheet(story.before.book, story.before[event.who])
    for key, field in fields_of(type(event.sheet)).items():
        old, new = getattr(before, field.name, None), getattr(event.sheet, field.name)
        if old != new and key not in _TOLD_OTHERWISE:
            what = _("max hp") if key == "hp" else key_name(key)
            if key == "spells" and old and new:  # The whole list twice would hide what has changed.
                gained, lost = (
                    [name for name in one if name not in other] for one, other in ((new, old), (old, new))
                )
                change = ", ".join(
                    [*(f"+{story.item(n)}" for n in gained), *(f"−{story.item(n)}" for n in lost)]
                )
                story.say("{who}: {key} {new}", who=story.name(event.who), key=what, new=change or text(new))
                continue
            if key == "gender":
                old, new = (key_name(each) if each else "" for each in (old, new))
            values = {"old": text(old) or "–", "new": text(new) or "–"}
            story.say("{who}: {key} {old} → {new}", who=story.name(event.who), key=what, **values)


@tells(EffectBegan)
def _effect_began(story: Story, event: EffectBegan) -> None:
    if not event.effect.quiet:
        what = Span(
            describe_effect(story.after, event.effect, story.after.creatures.get(event.who)), "warning"
        )
        story.say("{who}: {what}", who=story.owner(event.who), what=what)


@tells(EffectEnded)
def _effect_ended(story: Story, event: EffectEnded) -> None:
    if any(effect.name == event.name and not effect.quiet for effect in effects_of(story.before, event.who)):
        story.say(
            _("{who}: “{what}” ends"), who=story.owner(event.who), what=story.item(event.name, event.who)
        )


@routine(Removed)
def _cleared_away(story: Story, event: Removed) -> Routine:
    return Routine(_("Taken off the table"), story.name(event.who).text)
