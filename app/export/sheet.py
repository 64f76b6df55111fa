"""A character's sheet as a page to print: its player's own sheet, and what only paper needs."""

from collections.abc import Iterator

from app.audience.own_sheet import Fact, own_effects, own_sheet
from app.commands.names import Named, best
from app.export.html import template
from app.text import language
from app.text.glossary import key_name, name_of, term
from app.text.language import _
from engine.core.refusal import Refusal
from engine.core.sheets import Character
from engine.core.state import Creature, State
from engine.magic import bookkeeping
from engine.magic.bookkeeping import Kept
from engine.magic.mana import caster, success_chance
from engine.secrecy.deaths import with_deaths_held
from engine.secrecy.things import with_things_as_known


def _character(state: State, name: str) -> int:
    party = [c for c in state.creatures.values() if c.side == "party" and isinstance(c.sheet, Character)]
    found = best(name, [Named(c.label, c.id, c.label) for c in party])
    if len(found) != 1:
        raise Refusal("campaign.no_character", text=name, choices=", ".join(c.label for c in party) or "–")
    return found[0].value


def _magic(state: State, creature: Creature) -> Iterator[Fact]:
    if (chance := success_chance(state, creature, caster(state, creature))) is not None:
        yield Fact(_("casting chance"), f"{chance} %")
    if familiars := list(bookkeeping.of_kind(creature.effects, Kept.SUMMONED)):
        *earlier, latest = (name_of(state.book, name) for name in familiars)
        before = _("earlier: {names}").format(names=", ".join(earlier)) if earlier else ""
        yield Fact(_("familiar"), latest, before)


def _headings(state: State) -> dict[str, str]:
    """What the figures of a part are, by its title."""
    return {
        _("Attributes"): _("score / bonus"),
        _("Fighting"): f"{term(state.book, 'attack')} / {term(state.book, 'damage')}",
        _("Spells"): _("cost"),
        _("Experience"): _("so far / next level"),
    }


def sheet_as_html(state: State, name: str) -> str:
    """The name may be cut short. Nothing that began in secret counts."""
    who = _character(state, name)
    sheet, known = own_sheet(state, who), with_things_as_known(with_deaths_held(state))
    known = known.change(who, effects=own_effects(known, who))
    parts: dict[str, list[Fact]] = {}
    for title, facts in sheet.parts.items():
        parts[title] = facts
        if title == _("Fighting") and (magic := list(_magic(known, known[who]))):
            parts[_("Magic")] = magic
    return template("sheet.html").render(
        sheet=sheet,
        parts=parts,
        headings=_headings(state),
        shadow=known[who].shadow,
        language=language.current(),
        words={
            "hp": term(state.book, "hp"),
            "shadow": _("shadow damage"),
            "mana": key_name("mana"),
            "notes": _("Notes"),
        },
    )
