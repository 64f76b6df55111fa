"""Naming a thing to use or to examine in a line."""

from collections.abc import Iterable

from attrs import frozen

from app.commands.creatures import Creatures, actor_of
from app.commands.grammar import DICE, FORCE, Kind, Match, Offer, Said, Scene, Word, quoted
from app.commands.kinds import HexName, said_in_quotes
from app.commands.names import LOOSEST, Named, by_its_words, match_name
from app.commands.rows import is_a_kind_of_thing, piece_called, row_names, said_row, thing_names
from app.subjects.magic.kinds import ON
from app.text.glossary import name_of, row_name
from app.text.language import N_, either
from engine.belongings.lots import find_gear
from engine.board.board import Board
from engine.core.charts import Row
from engine.core.limits import NAME_LENGTH
from engine.core.refusal import Refusal
from engine.core.spelling import printable
from engine.core.things import kit_of
from engine.creatures.gear import WEAPONS
from engine.creatures.outfit import lists_things
from engine.creatures.supplies import EQUIPMENT
from engine.magic import held_items
from engine.magic.abilities import abilities_of
from engine.magic.powers import ALCHEMY

PACK = Word("pack", "batoh", "batohu")


class Unlisted(str):
    """The kind of a thing that its user has, and that no table knows."""


@frozen
class Usable(Kind):
    """An ability or an alchemical item, shortened only if it is the actor's, a light, or a flask to throw.

    Anything else is free text.
    """

    label: str = N_("thing")
    own_only: bool = False
    """The name of something that the actor lacks is free text too."""

    def _own(self, scene: Scene) -> list[Row]:
        actor = actor_of(scene)
        return [*abilities_of(actor), *held_items.held(scene.state, actor)] if actor else []

    def _supply(self, scene: Scene, at: int) -> Match | None:
        """A light with no more words, or a flask with a target. `torch on the web` stays free text."""
        book, left = scene.state.book, len(scene.tokens)
        for end in () if scene.tokens[at].quoted else range(scene.run_end(at), at, -1):
            if not (row := book.find(EQUIPMENT, scene.phrase(at, end))):
                continue
            if self.own_only and not ((actor := actor_of(scene)) and kit_of(actor).count(row.name)):
                continue
            if row.light and (end == left or scene.word(end) in FORCE.folded):
                return Match(row, end, said_row(row))
            weapon, target = book[WEAPONS].get(row.name), end + (scene.word(end) in (*ON.folded, "to", "do"))
            if not (weapon and (weapon.splash or weapon.ignites) and target < left):
                continue
            foe = HexName().read(scene, target) if scene.state.part(Board).columns else None
            foe = foe or (Creatures().read(scene, target) if weapon.splash else None)
            if foe and (foe.end == left or scene.word(foe.end) in scene.keywords):
                return Match(weapon, end, said_row(row))
        return None

    def _unlisted(self, scene: Scene, at: int) -> Match | None:
        """A thing of the actor's that no table has, with nothing after it but a target or a keyword."""
        actor, book = actor_of(scene), scene.state.book
        things = [thing for thing in kit_of(actor) if not find_gear(book, thing.kind)] if actor else []
        names = [
            Named(name, thing.kind, name) for thing in things for name in (thing.kind, thing.name) if name
        ]
        worded = by_its_words(scene.word(at), names)
        match = match_name(scene, at, names) or ((worded[0], at + 1) if len(worded) == 1 else None)
        if not match:
            return None
        end = match[1]
        if (
            end < len(scene.tokens)
            and scene.word(end) not in scene.keywords
            and not Creatures().read(scene, end)
        ):
            return None
        return Match(Unlisted(match[0].value), end, said_in_quotes(match[0].value))

    def _refuse_what_it_lacks(self, scene: Scene, at: int) -> None:
        """A bare `potion` is no free text, from one whose things are listed and who has none."""
        actor, word = actor_of(scene), scene.word(at)
        if self.own_only or not (actor and lists_things(actor)):
            return
        if is_a_kind_of_thing(word) and scene.run_end(at) == at + 1:
            called = [Row(name=name) for t in kit_of(actor) for name in (t.kind, t.name, t.guise) if name]
            if not by_its_words(word, thing_names([*self._own(scene), *called])):
                raise Refusal("belongings.lacks", who=actor.id, item=scene.tokens[at].text)

    def read(self, scene: Scene, at: int) -> Match | None:
        if piece := piece_called(scene, at, (ALCHEMY,), loosest=0):
            return piece
        own, book = row_names(self._own(scene)), scene.state.book
        first = scene.phrase(at, scene.run_end(at))
        ordinary = find_gear(book, first) and not book.find(ALCHEMY, first)
        others = [] if self.own_only else row_names(book[ALCHEMY].values())
        whole = [match_name(scene, at, names, 0) for names in (own, others)]
        match = max(filter(None, whole), key=lambda found: found[1], default=None)
        if match is None and (supply := self._supply(scene, at)):
            return supply
        if match is None and not ordinary:
            match = match_name(scene, at, own)
        if match is None and not ordinary and (piece := piece_called(scene, at, (ALCHEMY,), LOOSEST)):
            return piece
        if match:
            return Match(match[0].value, match[1], said_row(match[0].value))
        if unlisted := self._unlisted(scene, at):
            return unlisted
        self._refuse_what_it_lacks(scene, at)
        end = at + 1
        closers = PACK.folded | FORCE.folded | DICE.folded
        while not scene.tokens[at].quoted and end < len(scene.tokens) and scene.word(end) not in closers:
            end += 1
        text = printable(scene.phrase(at, end)).replace(" ,", ",")
        said = Said(*(said_in_quotes(name).english for name in (text, name_of(book, text))))
        return Match(text, end, said, free_text=not scene.tokens[at].quoted) if text else None

    def offers(self, scene: Scene) -> Iterable[Offer]:
        own, actor = self._own(scene), actor_of(scene)
        for row in own:
            yield Offer(quoted(row_name(row)), either(row.text, row.text_cs), row.spellings)
        packed = kit_of(actor).at("pack", "worn") if actor else []
        for name in dict.fromkeys(thing.name or thing.guise or thing.kind for thing in packed):
            if name not in scene.state.book[ALCHEMY]:
                yield Offer(quoted(name_of(scene.state.book, name)), others=(name,))


@frozen
class Examined(Kind):
    """A creature's id, an item's key, or free text."""

    label: str = N_("thing")

    def read(self, scene: Scene, at: int) -> Match | None:
        end = scene.run_end(at)
        text = printable(scene.phrase(at, end))[:NAME_LENGTH]
        if item := scene.state.book.find(ALCHEMY, text):
            return Match(item.name, end, said_row(item))
        if (creature := Creatures(many=False).read(scene, at)) and creature.end >= end:
            return creature
        return Match(text, end, said_in_quotes(text)) if text else None

    def offers(self, scene: Scene) -> Iterable[Offer]:
        return [*Creatures(many=False).offers(scene), *Usable().offers(scene)]
