"""Naming things and sums of money in a line: `3 torches, rope, 5 zl, "a sealed letter"`."""

import re
from collections.abc import Iterable, Iterator, Sequence

from attrs import frozen

from app.commands.creatures import Creatures, actor_of
from app.commands.grammar import Kind, Match, Offer, Said, Scene, Token, Word, quoted
from app.commands.kinds import DICE, FORCE, read_number, said_in_quotes
from app.commands.names import Named, best, refuse_several
from app.text.figures import money
from app.text.glossary import name_of, row_name
from app.text.language import N_, _
from engine.belongings.equipment import MOST, Lot, find_gear, gear_charts, lot_of, split_count
from engine.belongings.inventory import owned
from engine.belongings.loot import Hoard
from engine.core.charts import Row
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.spelling import fold, printable

FROM = Word("from", "od")
_NOT_WARES = ("unarmed", "no armour")


def _text(scene: Scene, tokens: Sequence[Token]) -> str:
    return printable(scene.line[tokens[0].start : tokens[-1].start + len(tokens[-1].text)])


@frozen
class Money(Kind):
    """A bare number is gold."""

    label: str = N_("sum of money")

    def read(self, scene: Scene, at: int) -> Match | None:
        for end in range(min(len(scene.tokens), at + 9), at, -1):
            if (
                scene.word(end - 1) != ","
                and (coins := Coins.read(_text(scene, scene.tokens[at:end]))) is not None
            ):
                return Match(coins, end, Said(str(coins)))
        if (gold := read_number(scene.tokens[at].text)) is None:
            return None
        coins = Coins.parse(str(gold))
        return Match(coins, at + 1, Said(str(coins)))

    def offers(self, scene: Scene) -> Iterable[Offer]:
        return [Offer("10 zl"), Offer("5 st")]

    def complain(self, scene: Scene, at: int) -> None:
        raise Refusal("belongings.not_money", text=scene.phrase(at, at + 2))


def _opens_an_option(scene: Scene, at: int) -> bool:
    """`a letter from the king` is a thing; `from Vorok` and `for 5 zl` are not part of one."""
    word, more = scene.word(at), at + 1 < len(scene.tokens)
    if word not in scene.keywords:
        return False
    if not more:
        return word not in DICE.folded
    if word in FROM.folded:
        return bool(Creatures().read(scene, at + 1))
    if word in FORCE.folded:
        return scene.word(at + 1) in scene.keywords
    return bool(re.match(r"[\d=-]", scene.word(at + 1))) or read_number(scene.tokens[at + 1].text) is not None


def _segments(scene: Scene, at: int, end: int) -> Iterator[list[Token]]:
    segment: list[Token] = []
    for token in scene.tokens[at:end]:
        if token.word != "," or re.fullmatch(r"\d,\d", scene.line[token.start - 1 : token.start + 2]):
            segment.append(token)
        elif segment:
            yield segment
            segment = []
    if segment:
        yield segment


def _names(rows: list[Row], by_any_word: bool = False) -> list[Named[str]]:
    spelled = [(row, spelling.split()) for row in rows for spelling in row.spellings]
    return [
        Named(" ".join(words[start:]), row.name, row_name(row))
        for row, words in spelled
        for start in range(len(words) if by_any_word else 1)
    ]


@frozen
class Things(Kind):
    """A known thing may be shortened. Quotes keep a name as it is, and so does matching nothing."""

    label: str = N_("things or money")
    held: bool = False
    """What the creature has comes first."""

    def _at_hand(self, scene: Scene) -> list[str]:
        state, actor = scene.state, actor_of(scene)
        if self.held and actor:
            return [*owned(state, actor)]
        return [*state.part(Hoard).items, *(name for c in state.creatures.values() for name in c.sheet.items)]

    def _rows(self, scene: Scene) -> list[Row]:
        book = scene.state.book
        rows = {row.name: row for chart in reversed(gear_charts()) for row in book[chart].values()}
        return [row for name, row in rows.items() if name not in _NOT_WARES]

    def _name(self, scene: Scene, typed: str, whole: bool) -> str:
        book = scene.state.book
        near = [find_gear(book, name) or Row(name=name) for name in self._at_hand(scene)]
        every = [*near, *self._rows(scene)]
        if known := find_gear(book, typed) or next((r for r in near if fold(r.name) == fold(typed)), None):
            return known.name
        for names in () if whole else (_names(near, True), _names(every)) if self.held else (_names(every),):
            found = best(typed, names, 2)
            refuse_several(typed, found)
            if found:
                return found[0].value
        return typed

    def _thing(self, scene: Scene, tokens: list[Token]) -> Coins | Lot:
        book, text = scene.state.book, _text(scene, tokens)
        if name := next((printable(token.text) for token in tokens if token.quoted), ""):
            rest = " ".join(token.text for token in tokens if not token.quoted)
            count = read_number(rest.lower().strip("x×"))
            if sum(token.quoted for token in tokens) > 1 or (rest and count is None):
                raise Refusal("command.unfit", text=rest or name, what=_("count"))
        elif (coins := Coins.read(text)) is not None:
            return coins
        elif re.fullmatch(r"[+-]?[\d.,]+", fold(text)) or Coins.read(fold(text).lstrip("+-")) is not None:
            return Coins.parse(text)
        else:
            name, count = split_count(book, text)
        if count is not None and not 1 <= count <= MOST:
            raise Refusal("command.number_range", what=_("count").capitalize(), low=1, high=MOST)
        name = self._name(scene, name, whole=any(token.quoted for token in tokens))
        if name in _NOT_WARES:
            raise Refusal("command.unfit", text=text, what=_(self.label))
        return lot_of(book, name, count)

    def read(self, scene: Scene, at: int) -> Match | None:
        end = next((i for i in range(at, len(scene.tokens)) if _opens_an_option(scene, i)), len(scene.tokens))
        things = tuple(self._thing(scene, tokens) for tokens in _segments(scene, at, end))
        saids = [_said(scene, thing) for thing in things]
        said = Said(", ".join(s.english for s in saids), ", ".join(s.czech for s in saids))
        return Match(things, end, said) if things else None

    def offers(self, scene: Scene) -> Iterable[Offer]:
        book = scene.state.book
        for name in dict.fromkeys(self._at_hand(scene)):
            if self.held or not find_gear(book, name):
                yield Offer(quoted(name_of(book, name)), others=(name,))
        for row in [] if self.held else reversed(self._rows(scene)):
            hint = f"{money(getattr(row, 'price', 0))} · {getattr(row, 'weight', 0)} mn"
            yield Offer(quoted(row_name(row)), hint, row.spellings)


def _said(scene: Scene, thing: Coins | Lot) -> Said:
    if not isinstance(thing, Lot):
        return Said(str(thing), str(thing))
    row = find_gear(scene.state.book, thing.name)
    count = f" x{thing.number}" if thing.number != 1 or getattr(row, "bundle", 1) != 1 else ""
    own = said_in_quotes(thing.name).english
    return (
        Said(quoted(row.name) + count, quoted(row.cs or row.name) + count)
        if row
        else Said(own + count, own + count)
    )
