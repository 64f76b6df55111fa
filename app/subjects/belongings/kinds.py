"""Naming things and sums of money in a line: `3 torches, rope, 5 zl, "a sealed letter"`."""

import re
from collections.abc import Iterable, Iterator, Sequence

from attrs import frozen

from app.commands.amounts import ToRoll, dice_at, within
from app.commands.creatures import Creatures
from app.commands.grammar import DICE, FORCE, Kind, Match, Offer, Said, Scene, Token, Word, quoted
from app.commands.kinds import read_number, said_in_quotes
from app.commands.names import Named, best, by_its_words, refuse_several, shortest
from app.commands.plurals import is_plural, without_all
from app.commands.rows import said_row, thing_names
from app.commands.sentences.mentions import mention_at
from app.text.figures import money
from app.text.glossary import name_of, row_name
from app.text.language import N_, _
from engine.belongings.coins import Purse
from engine.belongings.inventory import how_many
from engine.belongings.loot import Hoard
from engine.belongings.lots import (
    Lot,
    check_name,
    find_gear,
    gear_charts,
    gear_meant,
    lot_of,
    split_count,
    split_worth,
)
from engine.core.charts import Row, split_magic
from engine.core.limits import NUMBER, PIECES
from engine.core.money import GOLD, Coins, looks_like_money
from engine.core.refusal import Refusal
from engine.core.spelling import fold, printable, stems
from engine.core.things import GROUND, PURSE, held_by, holders
from engine.creatures.gear import ordinary
from engine.places.visiting import shops_here

FROM = Word("from", "od")
PURSE_WORD = Word("purse", "kasa", "kasy", "kase", "kasu")
WORTH = Word("worth", "hodnota")
AS = Word("as", "jako")
_NOT_WARES = ("unarmed", "no armour")


def _text(scene: Scene, tokens: Sequence[Token]) -> str:
    """The words as they were typed, with no space put into a number such as `1,000`."""
    return printable("".join((" " if scene.line[t.start - 1].isspace() else "") + t.text for t in tokens))


def _so_many(thing: Coins | Lot, count: int) -> Coins | Lot:
    return (
        thing._replace(number=within(1, PIECES, count))
        if isinstance(thing, Lot)
        else Coins(within(0, NUMBER, thing * count))
    )


@frozen
class Money(Kind):
    """A bare number is gold."""

    label: str = N_("sum of money")

    def read(self, scene: Scene, at: int) -> Match | None:
        if dice := dice_at(scene, at):
            coin = Coins.read(f"1 {scene.word(dice[1])}")
            rolled = ToRoll(dice[0], _so_many, (coin or Coins(GOLD),))
            return Match(rolled, dice[1] + (coin is not None), _said(scene, rolled))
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


@frozen
class Percent(Kind):
    """`-20%`."""

    label: str = N_("percent")

    def read(self, scene: Scene, at: int) -> Match | None:
        end = at + 1 + (scene.word(at + 1) == "%")
        if not (match := re.fullmatch(r"([+-]\d{1,9}) ?%", fold(scene.phrase(at, end)), re.ASCII)):
            return None
        if not -100 <= int(match[1]) <= 1000:
            raise Refusal("command.number_range", what=_(self.label).capitalize(), low=-100, high=1000)
        return Match(int(match[1]), end, Said(f"{match[1]}%"))

    @property
    def usage(self) -> str:
        return "±N%"


@frozen
class Holders(Creatures):
    """Creatures, or the party's common purse. A creature of that very name comes first."""

    def read(self, scene: Scene, at: int) -> Match | None:
        names = {fold(s) for c in scene.state.creatures.values() for s in (c.label, c.sheet.name)}
        if scene.word(at) in PURSE_WORD.folded - names:
            return Match((PURSE,) if self.many else PURSE, at + 1, PURSE_WORD.said)
        return Creatures.read(self, scene, at)

    def offers(self, scene: Scene) -> Iterable[Offer]:
        yield from Creatures.offers(self, scene)
        yield Offer(PURSE_WORD.said.shown, money(scene.state.part(Purse).coins), tuple(PURSE_WORD.folded))


def _opens_an_option(scene: Scene, at: int) -> bool:
    """`a letter from the king` is a thing; `from Vorok` and `for 5 zl` are not part of one."""
    word, more = scene.word(at), at + 1 < len(scene.tokens)
    if re.fullmatch(r"[+-]?\d+%", word + "%" * (scene.word(at + 1) == "%")) and scene.word(
        at + 1 + ("%" not in word)
    ) in {"", *scene.keywords}:
        return True
    if word not in scene.keywords:
        return False
    if not more:
        return word not in DICE.folded
    if word in WORTH.folded:  # A fixed worth is part of the thing before it.
        worth = Money().read(scene, at + 1)
        return bool(worth and isinstance(worth.value, ToRoll))
    if word in FROM.folded:
        return bool(Holders().read(scene, at + 1))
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


def _without_guise(tokens: list[Token]) -> tuple[list[Token], str]:
    """Take out `as` and the text in quotes after it."""
    for at in range(1, len(tokens) - 1):
        if tokens[at].word in AS.folded and tokens[at + 1].quoted:
            return [*tokens[:at], *tokens[at + 2 :]], check_name(printable(tokens[at + 1].text))
    return tokens, ""


def _names_somebody(scene: Scene, tokens: list[Token]) -> bool:
    return any(mention_at(scene.state, tokens, at) for at in range(len(tokens)))


def _names(rows: list[Row], by_any_word: bool = False) -> list[Named[str]]:
    spelled = [(row, spelling.split()) for row in rows for spelling in row.spellings]
    return [
        Named(" ".join(words[start:]), row.name, row_name(row))
        for row, words in spelled
        for start in range(len(words) if by_any_word else 1)
    ]


@frozen
class Goods(Kind):
    """A known thing may be shortened. Quotes keep a name as it is, and so does matching nothing."""

    label: str = N_("things or money")
    held: bool = False
    """What the creature has comes first."""
    bought: bool = False
    """What the shops here sell comes first."""

    def _owner(self, scene: Scene) -> int:
        """Whose things are meant: the creature's own, or those of whoever is named after `from`."""
        if self.held:
            return int((scene.values.get("holders") or (0,))[0])
        givers = (
            at + 1 for at in range(len(scene.tokens) - 1) if scene.word(at) in FROM.folded & scene.keywords
        )
        giver = next(filter(None, (Holders(many=False).read(scene, at) for at in givers)), None)
        return int(giver.value) if giver else 0

    def _at_hand(self, scene: Scene) -> list[str]:
        """The kinds, own names and guises of the things that the line is likely to mean."""
        state, who = scene.state, self._owner(scene)
        if who:
            searched = who in state.part(Hoard).searched
            things = [*held_by(state, who), *(held_by(state, GROUND) if searched else ())]
        else:
            carried = [thing for holder in holders(state) for thing in held_by(state, holder)]
            things = [*held_by(state, GROUND), *(t for t in carried if t.name or t.spot in ("pack", "worn"))]
        return [name for thing in things for name in (thing.name, thing.guise, thing.kind) if name]

    def _wares(self, scene: Scene) -> list[Named[str]]:
        state = scene.state
        names = [ware.name for shop in shops_here(state) for ware in shop.wares] if self.bought else []
        return [Named(name, (gear_meant(state.book, name) or Row(name=name)).name, name) for name in names]

    def _by_a_word(self, scene: Scene, typed: str, near: list[Row]) -> str:
        """The thing of the owner's, or the ware, that has the typed words in its name, in any case."""
        known = gear_meant(scene.state.book, typed)
        if not self._owner(scene):
            names = [] if known else self._wares(scene)
        else:
            names = [] if known and any(row.name == known.name for row in near) else thing_names(near)
        found = by_its_words(typed, names)
        refuse_several(typed, found)
        return found[0].value if found else ""

    def _all_of(self, scene: Scene, lot: Lot, typed: str) -> int:
        """How many the one owner has, if the name is a plural. Otherwise 0."""
        owner, row = self._owner(scene), find_gear(scene.state.book, lot.name) or Row(name=lot.name)
        if not owner or len(scene.values.get("holders", ())) > 1:
            return 0
        is_all = without_all(typed) != typed or is_plural(typed, row)
        return min(PIECES, how_many(scene.state, owner, lot)) if is_all else 0

    def _rows(self, scene: Scene) -> list[Row]:
        book = scene.state.book
        rows = {row.name: row for chart in reversed(gear_charts()) for row in book[chart].values()}
        return [row for name, row in rows.items() if name not in _NOT_WARES]

    def _name(self, scene: Scene, typed: str, whole: bool) -> str:
        """With its bonus, if it has one. One who has only a magic axe parts with that as `axe`."""
        book, at_hand = scene.state.book, self._at_hand(scene)
        magic = None if find_gear(book, typed) or typed in at_hand else split_magic(typed)
        name = self._ordinary_name(scene, magic.ordinary if magic else typed, whole)
        if magic:
            return piece.name if (piece := find_gear(book, magic.after(name))) else typed
        like = [each for each in at_hand if ordinary(book, each) == name] if self._owner(scene) else []
        like = list(dict.fromkeys(like))
        if like and name not in like:
            refuse_several(typed, [Named(each, each, name_of(book, each)) for each in like])
            return like[0]
        return name

    def _ordinary_name(self, scene: Scene, typed: str, whole: bool) -> str:
        book = scene.state.book
        near = [find_gear(book, ordinary(book, name)) or Row(name=name) for name in self._at_hand(scene)]
        every = [*near, *self._rows(scene)]
        if not whole and (name := self._by_a_word(scene, typed, near)):
            return name
        if known := find_gear(book, typed) or next((r for r in near if fold(r.name) == fold(typed)), None):
            return known.name
        if not whole and (
            known := gear_meant(book, typed) or next((r for r in near if stems(r.name) == stems(typed)), None)
        ):
            return known.name
        for names in () if whole else (_names(near, True), _names(every)) if self.held else (_names(every),):
            if found := shortest(best(typed, names, 2)):
                if len(alike := by_its_words(typed, names)) > 1:
                    return self._one_of(scene, typed, alike)
                refuse_several(typed, found)
                return found[0].value
        return typed

    def _one_of(self, scene: Scene, typed: str, alike: list[Named[str]]) -> str:
        """A word that fits several rows means the one on the ground, and never just any of them."""
        owner, at_hand = self._owner(scene), self._at_hand(scene)
        if owner > 0 and not any(name.value in at_hand for name in alike):
            raise Refusal("belongings.lacks", who=owner, item=typed)
        lying = () if owner or self.bought else held_by(scene.state, GROUND)
        found = [name for name in alike if any(thing.kind == name.value for thing in lying)] or alike
        refuse_several(typed, found)
        return found[0].value

    def _rolled(self, scene: Scene, tokens: list[Token]) -> ToRoll | None:
        """`2k6 zl`, `k6 torches`, `torch xk6`; dice alone are gold."""
        part = Scene(scene.line, tokens, scene.state, scene.keywords)
        last = part.word(len(tokens) - 1)
        if tokens[0].word and (dice := dice_at(part, 0)):
            rest = tokens[dice[1] :]
        elif last[:1] in ("x", "×") and (dice := dice_at(part, len(tokens) - 1, last[1:] or "x")):
            rest = tokens[:-1]
        else:
            return None
        coin = Coins.read(f"1 {_text(scene, rest)}") if rest else Coins(GOLD)
        thing = coin or self._thing(scene, rest)
        if not coin and (not isinstance(thing, Lot) or split_count(scene.state.book, _text(scene, rest))[1]):
            raise Refusal("command.twice", text=_("count"))
        return ToRoll(dice[0], _so_many, (thing,))

    def _own_name(self, tokens: list[Token]) -> tuple[list[Token], str]:
        """Take out the name in quotes that follows a thing. After a mere count, it is the thing."""
        for at, token in enumerate(tokens):
            before = [t for t in tokens[:at] if t.quoted or read_number(t.word.strip("x×") or "1") is None]
            if token.quoted and before:
                return [*tokens[:at], *tokens[at + 1 :]], check_name(printable(token.text))
        return tokens, ""

    def _thing(self, scene: Scene, tokens: list[Token]) -> Coins | Lot:
        tokens, guise = _without_guise(tokens)
        tokens, own_name = self._own_name(tokens)
        book, text = scene.state.book, _text(scene, [token for token in tokens if not token.quoted])
        if name := next((printable(token.text) for token in tokens if token.quoted), ""):
            rest, worth = split_worth(f"_ {text}".strip())
            rest = rest.removeprefix("_").strip()
            count = read_number(rest.lower().strip("x×"))
            if sum(token.quoted for token in tokens) > 1 or (rest and count is None):
                raise Refusal("command.unfit", text=rest or name, what=_("count"))
        elif (coins := Coins.read(text)) is not None:
            return coins
        elif re.fullmatch(r"[+-]?[\d.,]+", fold(text)) or looks_like_money(text):
            return Coins.parse(text)
        else:
            is_whole = gear_meant(book, text) or fold(text) in map(fold, self._at_hand(scene))
            rest, worth = (text, None) if is_whole else split_worth(text)
            name, count = split_count(book, rest)
        if count is not None and not 1 <= count <= PIECES:
            raise Refusal("command.number_range", what=_("count").capitalize(), low=1, high=PIECES)
        typed, is_quoted = name, any(token.quoted for token in tokens)
        is_owned = self._owner(scene) and not is_quoted and fold(name) not in map(fold, self._at_hand(scene))
        name = self._name(scene, without_all(name) if is_owned else name, whole=is_quoted)
        if name in _NOT_WARES:
            raise Refusal("command.unfit", text=text or name, what=_(self.label))
        lot = lot_of(book, name, count)
        if count is None and not (is_quoted or own_name):
            lot = lot._replace(number=self._all_of(scene, lot, typed) or lot.number)
        return lot._replace(own_name=own_name, guise=guise, worth=worth.of_one(lot.number) if worth else None)

    def read(self, scene: Scene, at: int) -> Match | None:
        end = next((i for i in range(at, len(scene.tokens)) if _opens_an_option(scene, i)), len(scene.tokens))
        segments = list(_segments(scene, at, end))
        if segments and end == len(scene.tokens) - 1:  # A known name may end in a keyword.
            whole = split_count(scene.state.book, _text(scene, [*segments[-1], scene.tokens[-1]]))[0]
            if gear_meant(scene.state.book, whole) or fold(whole) in map(fold, self._at_hand(scene)):
                segments[-1].append(scene.tokens[-1])
                end += 1
        things = tuple(self._rolled(scene, tokens) or self._thing(scene, tokens) for tokens in segments)
        saids = [_said(scene, thing) for thing in things]
        said = Said(", ".join(s.english for s in saids), ", ".join(s.czech for s in saids))
        near = {*(self._at_hand(scene) if self._owner(scene) else ()), *(w.value for w in self._wares(scene))}
        unknown = [
            tokens
            for tokens, thing in zip(segments, things, strict=True)
            if isinstance(thing, Lot) and not tokens[-1].quoted
            if not (find_gear(scene.state.book, thing.name) or thing.name in near)
        ]
        is_free = any(tokens is segments[-1] or _names_somebody(scene, tokens) for tokens in unknown)
        return Match(things, end, said, is_free) if things else None

    def offers(self, scene: Scene) -> Iterable[Offer]:
        book = scene.state.book
        for name in dict.fromkeys(self._at_hand(scene)):
            if self.held or not find_gear(book, name):
                yield Offer(quoted(name_of(book, name)), others=(name,))
        for row in [] if self.held else reversed(self._rows(scene)):
            hint = f"{money(getattr(row, 'price', 0))} · {getattr(row, 'weight', 0)} mn"
            yield Offer(quoted(row_name(row)), hint, row.spellings)


def _particulars_said(lot: Lot) -> list[Said]:
    said = [said_in_quotes(lot.own_name)] if lot.own_name else []
    said += [AS.said, said_in_quotes(lot.guise)] if lot.guise else []
    return said + ([WORTH.said, Said(str(Coins(lot.worth)))] if lot.worth is not None else [])


def _said(scene: Scene, thing: Coins | Lot | ToRoll) -> Said:
    rolled = thing if isinstance(thing, ToRoll) else None
    one = rolled.given[0] if rolled else thing
    if not isinstance(one, Lot):
        text = f"{rolled.dice} {str(one)[2:]}" if rolled else str(one)
        return Said(text, text)
    row = find_gear(scene.state.book, one.name)
    parts = [said_row(row) if row else said_in_quotes(one.name)]
    if rolled:
        parts.insert(0, Said(str(rolled.dice)))
    elif one.number != 1 or getattr(row, "bundle", 1) != 1:
        parts.append(Said(f"x{one.number}"))
    parts += _particulars_said(one)
    return Said(" ".join(part.english for part in parts), " ".join(p.czech or p.english for p in parts))
