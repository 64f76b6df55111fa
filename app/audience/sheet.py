"""A creature's sheet as the players may see it."""

from collections.abc import Iterator

from app.audience.rows import badges_of
from app.audience.view import Figure
from app.subjects.belongings.names import goods
from app.text.glossary import key_name, name_of, signed, term
from app.text.language import _
from app.text.lines import Line, Span, entry
from engine.core.charts import Rulebook
from engine.core.sheets import Character
from engine.core.state import State
from engine.core.things import WEAPON_SPOTS, Kit, kit_of
from engine.secrecy.things import with_things_as_known


def public_sheet(state: State, figure: Figure, who: int) -> list[Line]:
    book, creature = state.book, with_things_as_known(state)[who]
    sheet = creature.sheet
    badges = [Line((badge,)) for badge in badges_of(figure)]
    if not (known := figure.numbers):
        return [*badges, Line((Span(_("Its numbers are closed."), "dim"),))]
    return [
        entry(term(book, "hp"), f"{known.hp}/{known.max_hp}"),
        *([entry(term(book, "shadow"), str(known.shadow))] if known.shadow else []),
        *([entry(key_name("mana"), str(known.mana))] if known.mana else []),
        *badges,
        entry(term(book, "attack"), f"{known.attack_now}/{signed(known.damage)}"),
        entry(term(book, "defence"), str(known.defence_now)),
        *(
            _character(book, sheet, kit_of(creature))
            if figure.side == "party" and isinstance(sheet, Character)
            else ()
        ),
    ]


def _character(book: Rulebook, sheet: Character, kit: Kit) -> Iterator[Line]:
    yield entry(f"{name_of(book, sheet.race)} {name_of(book, sheet.profession)}", str(sheet.level))
    scores = (sheet.strength, sheet.dexterity, sheet.constitution, sheet.intelligence, sheet.charisma)
    named = zip(("str", "dex", "con", "int", "cha"), scores, strict=True)
    yield Line(tuple(span for key, score in named for span in entry(term(book, key), f"{score} ").spans))
    lists = {
        "weapons": goods(book, kit.at(*WEAPON_SPOTS)),
        "spells": ", ".join(name_of(book, name) for name in sheet.spells),
        "items": goods(book, kit.at("worn", "pack")),
    }
    yield from (entry(key_name(key), names) for key, names in lists.items() if names)
