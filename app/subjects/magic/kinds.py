"""Naming a spell, its mana and its target in a line."""

from typing import Any

from attrs import field, frozen

from app.commands.creatures import Creatures, actor_of
from app.commands.grammar import Kind, Match, Scene, Word
from app.commands.kinds import Either, HexName, Number, said_in_quotes
from app.commands.rows import Rows, said_row
from app.text.language import N_
from engine.board.board import token_of
from engine.core.charts import Chart, Row
from engine.core.limits import NAME_LENGTH
from engine.core.spelling import printable
from engine.magic import held_items
from engine.magic.powers import SPELLS
from engine.magic.spellbook import known_spells, spell_called

ON = Word("on", "na", "at")
MANA = Word("mana", "magy", "magů", "mag", "magenergie")


@frozen
class Mana(Number):
    """Its unit may follow: `for 5 mana`."""

    label: str = N_("mana")
    high: int = 1_000_000

    def read(self, scene: Scene, at: int) -> Match | None:
        match = Number.read(self, scene, at)
        return match._replace(end=at + 2) if match and scene.word(at + 1) in MANA.folded else match


@frozen
class Onto(Either):
    """Creatures or a hex. `o2` could be either, and is a hex if the actor is on a map."""

    label: str = N_("target")
    kinds: tuple[Kind, ...] = (Creatures(N_("target")), HexName())

    def read(self, scene: Scene, at: int) -> Match | None:
        actor = actor_of(scene)
        place = HexName().read(scene, at) if actor and token_of(scene.state, actor.id) else None
        return place or Either.read(self, scene, at)

    def complain(self, scene: Scene, at: int) -> None:
        self.kinds[0].complain(scene, at)


@frozen(eq=False)
class Required(Rows):
    """In a slot that may be left out, a word that names no row is still a mistake."""

    def read(self, scene: Scene, at: int) -> Match | None:
        match = Rows.read(self, scene, at)
        if match is None and scene.word(at) not in scene.keywords:
            self.complain(scene, at)
        return match


@frozen(eq=False)
class SpellName(Required):
    """The caster's own spells come first. In quotes, any other name is a spell that the book lacks."""

    label: str = N_("spell")
    charts: tuple[Chart[Any], ...] = field(default=(SPELLS,))
    own_first: bool = True

    def preferred(self, scene: Scene) -> list[Row]:
        if not self.own_first or not (actor := actor_of(scene)):
            return []
        lent = [name for item in held_items.held(scene.state, actor) for name in item.spells]
        return [*known_spells(scene.state, actor), *(spell_called(scene.state, name) for name in lent)]

    def read(self, scene: Scene, at: int) -> Match | None:
        token = scene.tokens[at]
        if token.quoted and (name := printable(token.text)[:NAME_LENGTH]):
            spell = spell_called(scene.state, name)
            return Match(spell, at + 1, said_row(spell) if spell.cs else said_in_quotes(spell.name))
        match = Required.read(self, scene, at)
        if match and match.value.name not in scene.state.book[SPELLS]:
            return match._replace(said=said_in_quotes(match.value.name))
        return match
