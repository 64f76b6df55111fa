"""A monster, character or encounter that is not yet at the table."""

from collections.abc import Iterator

from app.subjects.creatures.sheet import vulnerability_text
from app.subjects.magic.sheet import ability_notes
from app.text.glossary import key_name, name_of, row_name, signed, term
from app.text.language import _, either
from app.text.lines import Line, Span, entry, text_line
from app.views.key import room_title
from app.views.sections import sheet_lines
from content.genders import gender_of_name
from engine.core.abilities import Ability
from engine.core.charts import Row
from engine.core.sheets import Attack, Character, Monster
from engine.core.state import Creature, State
from engine.creatures.outfit import outfitted
from engine.dungeon.key import Dungeon
from engine.encounters.bringing import sheet_of
from engine.encounters.prepared import Encounter


def _entries(*pairs: tuple[str, object]) -> Iterator[Line]:
    """Those that have a value, on one line that breaks only between them."""
    spans = [
        span
        for name, value in pairs
        if value not in (None, "")
        for span in (Span(" · ", "dim"), Span(name.replace(" ", "\xa0") + "\xa0", "dim"), Span(str(value)))
    ]
    if spans:
        yield Line(tuple(spans[1:]))


def _attack(attack: Attack) -> Line:
    notes = [
        f"{key_name('parry')} {signed(attack.parry)}" if attack.parry else "",
        f"{key_name('ranges')} {'/'.join(map(str, attack.ranges))}" if attack.ranges else "",
        f"{key_name('harm')} {attack.harm}" if attack.harm != "B" else "",
    ]
    return Line(
        (
            Span(key_name("attack") + " ", "dim"),
            Span(f"{attack.attack}/{signed(attack.damage)}", "strong"),
            Span(" " + either(attack.name, attack.cs)),
            Span("".join(f" · {note}" for note in notes if note), "dim"),
        )
    )


def _ability(state: State, ability: Ability) -> Line:
    notes = ability_notes(state.book, ability, _("{n}× a day").format(n=ability.uses))
    return entry(row_name(ability), " · ".join(notes))


def _monster(state: State, sheet: Monster) -> Iterator[Line]:
    book = state.book
    yield from _entries(
        (key_name("viability"), sheet.viability), (key_name("hp"), sheet.hp or sheet.viability.hp)
    )
    yield from map(_attack, sheet.attacks)
    names = {attack.name: either(attack.name, attack.cs) for attack in sheet.attacks}
    yield from (_ability(state, ability) for ability in sheet.abilities)
    if sheet.routine:
        yield entry(key_name("routine"), ", ".join(names[name] for name in sheet.routine))
    yield Line((Span(key_name("defence") + " ", "dim"), Span(str(sheet.defence), "strong")))
    yield from _entries(
        (term(book, "str"), signed(sheet.str_bonus)),
        (term(book, "dex"), signed(sheet.dex_bonus)),
        (term(book, "con"), sheet.constitution),
        (term(book, "int"), sheet.intelligence),
        (term(book, "cha"), sheet.charisma),
    )
    yield from _entries(
        *((key_name(key), getattr(sheet, key)) for key in ("size", "mobility", "morale", "weight"))
    )
    for key, text in (
        ("vulnerability", vulnerability_text(book, sheet.vulnerability)),
        ("alignment", name_of(book, sheet.alignment)),
        ("spells", ", ".join(name_of(book, spell) for spell in sheet.spells)),
    ):
        if text:
            yield entry(key_name(key), text)
    yield from _entries(*((key_name(key), getattr(sheet, key) or None) for key in ("mana", "xp", "treasure")))
    if sheet.notes:
        yield entry(key_name("notes"), sheet.notes)


def _encounter(state: State, row: Encounter) -> Iterator[Line]:
    sheets = [sheet_of(state.book, group) for group in row.creatures]
    for group, sheet in zip(row.creatures, sheets, strict=True):
        notes = [
            _("hidden") if group.hidden else "",
            term(state.book, group.side) if group.side != "enemy" else "",
            " ".join(map(str, group.at)),
        ]
        said = "".join(f" · {note}" for note in notes if note)
        yield Line((Span(f"{group.count}× "), Span(row_name(sheet), group.side), Span(said, "dim")))
    xp = sum(s.xp * g.count for g, s in zip(row.creatures, sheets, strict=True) if g.side == "enemy")
    yield from _entries((key_name("map"), " × ".join(map(str, row.map))), (key_name("xp"), xp or None))
    yield from (entry(key_name(key), text) for key in ("treasure", "notes") if (text := getattr(row, key)))


def describe(state: State, row: Row) -> list[Line]:
    lines = [text_line(row_name(row), "strong")]
    if text := either(row.text, row.text_cs):
        lines.append(text_line(text))
    if isinstance(row, Monster):
        lines += _monster(state, row)
    elif isinstance(row, Encounter):
        lines += _encounter(state, row)
    elif isinstance(row, Dungeon):
        lines += [text_line(room_title(room)) for level in row.levels for room in level.rooms]
    elif isinstance(row, Character):
        who = state.last_id + 1
        creature = outfitted(
            state, Creature(id=who, label=row.name, sheet=row, side="party", hp=row.hp, batch=who)
        )
        lines += sheet_lines(state.put(creature), creature)
    return [*lines, text_line(_("These figures are ours, not a rulebook's."), "dim")] if row.ours else lines


def summary(state: State, row: Row) -> str:
    """A few words for a list."""
    if isinstance(row, Character):
        return f"{name_of(state.book, row.profession, row.gender or gender_of_name(row.name))} {row.level}"
    if isinstance(row, Encounter):
        return ", ".join(f"{g.count}× {row_name(sheet_of(state.book, g))}" for g in row.creatures)
    if isinstance(row, Dungeon):
        return _("rooms: {n}").format(n=sum(len(level.rooms) for level in row.levels))
    assert isinstance(row, Monster)
    attack = max((attack.attack for attack in row.attacks), default=0)
    return _("via {viability} att {attack} def {defence}").format(
        viability=f"{row.viability!s:<3}", attack=f"{attack:<2}", defence=row.defence
    )
