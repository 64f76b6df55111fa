"""Spells, mana, alchemy and abilities."""

from app.log.story import Story, tells, untold
from app.text.glossary import row_name
from app.text.language import _, either, ngettext
from app.text.lines import Span, spans
from engine.magic.abilities import AbilityUsed, abilities_of
from engine.magic.casting import SpellCast, SpellFailed
from engine.magic.familiars import Summoned
from engine.magic.long_work import LongWorkSet
from engine.magic.mana import ManaChanged
from engine.magic.powers import ALCHEMY, SPELLS, Spell
from engine.magic.spellbook import spell_called
from engine.magic.taking_effect import LeftToGm
from engine.magic.turning import TurningTried
from engine.stunts.rows import STUNTS

untold(LongWorkSet)


def aimed(story: Story, who: int, targets: tuple[int, ...]) -> tuple[Span, ...]:
    """Such as `Mira → Ork 1, Ork 2`."""
    if not targets or targets == (who,):
        return (story.name(who),)
    return spans("{who} → {whom}", who=story.name(who), whom=story.names(targets))


def _bought(spell: Spell, event: SpellCast) -> str:
    if event.buys == "bolts" and event.units > 1:
        return ngettext("{n} bolt", "{n} bolts", event.units).format(n=event.units)
    if event.buys == "dice" and event.units > 1:
        return f"×{event.units}"
    if event.buys == "range" and spell.range_step == 1:
        return _("at {n} fm").format(n=event.units)
    return _("with an order for later") if event.buys == "command" and event.units > 1 else ""


@tells(SpellCast)
def _cast(story: Story, event: SpellCast) -> None:
    spell = spell_called(story.after, event.spell)
    notes = [row_name(spell), _bought(spell, event), story.item(event.source)]
    story.open(
        _("{who}, begins a spell: {what}") if event.begun else _("{who}, spell: {what}"),
        who=aimed(story, event.who, event.targets),
        what=", ".join(filter(None, notes)),
    )


@tells(SpellFailed)
def _failed(story: Story, event: SpellFailed) -> None:
    story.add(_(" – FATAL FAILURE") if event.fatal else _(" – FAILS"), "bad", to=story.headline)


@tells(ManaChanged)
def _mana(story: Story, event: ManaChanged) -> None:
    owner = Span(story.item(event.item)) if event.item else story.name(event.who)
    line = story.say if story.headline is None else story.detail
    line(_("{who}: mana {before} → {after}"), who=owner, before=event.before, after=event.after)


@tells(LeftToGm)
def _left_to_gm(story: Story, event: LeftToGm) -> None:
    book = story.after.book
    row = (book[SPELLS] if event.spell else book[ALCHEMY]).get(event.name) or book[STUNTS].get(event.name)
    if row and (text := either(row.text, row.text_cs) or row.text_cs):
        story.say("» {text}", "dim", text=text)


@tells(AbilityUsed)
def _ability(story: Story, event: AbilityUsed) -> None:
    own = (row_name(a) for a in abilities_of(story.after[event.who]) if a.name == event.name)
    who = aimed(story, event.who, event.targets)
    story.open(_("{who}, ability: {what}"), who=who, what=next(own, event.name))


@tells(Summoned)
def _summoned(story: Story, event: Summoned) -> None:
    story.open(
        _("{who} summons a familiar: {what}"), who=story.name(event.who), what=story.item(event.familiar)
    )


@tells(TurningTried)
def _turning(story: Story, event: TurningTried) -> None:
    story.open(
        _("{who} tries to turn away: {what}"), who=story.name(event.who), what=story.item(event.horror)
    )
