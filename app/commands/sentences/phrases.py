"""The rest of a sentence as phrases, and each way in which a plain line could have them."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from typing import NamedTuple

from attrs import define, evolve, field

from app.commands.creatures import Creatures
from app.commands.grammar import Kind, Scene, Token, Verb, tokenize
from app.commands.kinds import HexName, OneOf, said_in_quotes
from app.commands.plain_lines import keywords_of
from app.commands.rows import Rows
from app.commands.sentences.mentions import mention_at
from app.commands.sentences.words import words
from app.commands.times import Duration
from engine.board.board import Board, standing, token_of
from engine.core.charts import Row
from engine.core.refusal import Refusal
from engine.core.spelling import fold, is_a_form_of
from engine.core.state import Creature, State
from engine.creatures import gear
from engine.magic import held_items

_AMOUNT = re.compile(r"[+-]?(?:\d+|\d*[kd][\d%].*)")
_MOST_REORDERED = 4
_ABOUT = {
    "door": ("dvere", "door"),
    "stand": ("up",),
    "give": ("up",),
    "cast": ("kouzlo", "spell"),
    "trip": ("nohy",),
}
"""By verb, the words that a sentence has and its plain line does not."""


@define
class Phrase:
    preposition: str = ""
    words: list[str] = field(factory=list)
    names: tuple[str, ...] = ()
    """Set if it is creatures: how a plain line names whom it may mean."""
    unit: str = ""
    is_a_keyword: bool = False


def as_typed(token: Token) -> str:
    return said_in_quotes(token.text).english if token.quoted else token.text


def _kinds_of(verb: Verb) -> list[Kind]:
    kinds = [*(slot.kind for slot in verb.slots), *(option.kind for option in verb.options if option.kind)]
    return [each for kind in kinds for each in (kind, *getattr(kind, "kinds", ()))]


def _in_its_plain_form(word: str, kinds: list[Kind]) -> str:
    """One of the verb's fixed words, such as an attribute, in whatever case it was said."""
    fixed = (each for kind in kinds if isinstance(kind, OneOf) for each in kind.words)
    forms = (each for each in fixed if any(len(own) > 3 and is_a_form_of(word, own) for own in each.folded))
    return next((each.said.english for each in forms), "")


def phrases_of(state: State, tokens: Sequence[Token], verb: Verb) -> list[Phrase]:
    """A phrase begins at a preposition, a keyword, a creature or a number. Idle words are left out."""
    known, keywords, found, at = words(), keywords_of(verb), [Phrase()], 0
    kinds = _kinds_of(verb)
    names_creatures = any(isinstance(kind, Creatures) for kind in kinds)

    def begin(preposition: str = "") -> Phrase:
        if found[-1].words or found[-1].names:
            found.append(Phrase())
        found[-1].preposition = preposition or found[-1].preposition
        return found[-1]

    while at < len(tokens):
        word, last, at = tokens[at].word, found[-1], at + 1
        is_in_a_list = last.words[-1:] == [","]
        if (
            last.words
            and _AMOUNT.fullmatch(last.words[-1])
            and (unit := "hp" if tokens[at - 1].text.lower() == "žt" else known.units.first(word))
        ):
            last.unit = unit
            found += [] if unit == "times" else [Phrase()]
        elif word == "of" and last.words:
            last.words.append(word)
        elif word in known.joining and last.words and at < len(tokens):
            last.words.append("a" if tokens[at].word == "pul" else ",")
        elif known.prepositions.all(word) and at < len(tokens):
            begin(word)
        elif word in keywords:
            begin().words.append(word)
            found[-1].is_a_keyword = True
        elif names_creatures and (mention := mention_at(state, tokens, at - 1)):
            begin().names, at = mention.spellings, mention.end
        elif word not in known.idle and word not in _ABOUT.get(verb.name, ()):
            text = known.numbers.get(word) or _in_its_plain_form(word, kinds) or as_typed(tokens[at - 1])
            is_a_count = text[:1].isdigit() and not (is_in_a_list or last.is_a_keyword)
            ends_a_time = len(last.words) == 2 and any(
                isinstance(kind, Duration) and _reads(state, verb, kind, " ".join(last.words))
                for kind in kinds
            )
            (begin() if last.names or is_a_count or (ends_a_time and word != "pul") else last).words.append(
                text
            )
    return [phrase for phrase in found if phrase.words or phrase.names]


def _own_thing(rows: list[Row], typed: list[str]) -> str:
    """The name of the one thing of the owner's that has all these words in it, in any case."""
    wanted = [word for word in map(fold, typed) if word != "of"]
    found = {
        row.name
        for row in rows
        for spelling in row.spellings
        if all(any(is_a_form_of(word, own) for own in fold(spelling).split()) for word in wanted)
    }
    return said_in_quotes(found.pop()).english if len(found) == 1 else ""


def with_own_things(state: State, owner: Creature, verb: Verb, phrases: list[Phrase]) -> list[Phrase]:
    """`sekerou` is the battle axe that he has, and not the plain axe of the tables."""
    rows = [*held_items.held(state, owner), *(gear.weapons(state, owner) if verb.name != "use" else ())]

    def named(phrase: Phrase) -> Phrase:
        is_plain = phrase.words and phrase.words[0].isalpha() and not (phrase.is_a_keyword or phrase.unit)
        name = _own_thing(rows, phrase.words) if is_plain else ""
        return evolve(phrase, words=[name]) if name else phrase

    return list(map(named, phrases))


def with_hexes(state: State, mover: Creature, phrases: list[Phrase]) -> list[Phrase]:
    """One who goes to somebody goes to the nearest free hex beside it."""
    own, taken = token_of(state, mover.id), standing(state, but=mover.id)

    def placed(phrase: Phrase) -> Phrase:
        named = [name.strip('"') for name in phrase.names]
        goal = next((at for at, other in taken.items() if [other.label] == named), None)
        if not (own and goal and phrase.preposition):
            return phrase
        free = [at for at in goal.neighbours() if at not in taken and state.part(Board).is_floor(at)]
        return Phrase(words=[str(min(free, key=own.at.distance))]) if free else phrase

    return list(map(placed, phrases))


class Wording(NamedTuple):
    """One way for a plain line to have a phrase."""

    text: str
    has_a_keyword: bool
    cost: int = 0


def _reads(state: State, verb: Verb, kind: Kind, text: str) -> bool:
    """Whether the text could be such a value. A row's name may hang on who acts, so it always could."""
    scene = Scene(text, tokenize(text), state, keywords_of(verb))
    try:
        return isinstance(kind, Rows) or bool(kind.read(scene, 0))
    except Refusal:
        return True


def _keyword_of_unit(verb: Verb, phrase: Phrase) -> str:
    """The keyword that a number with this unit must have, with this verb."""
    if phrase.unit == "fathoms":
        return "range" if "range" in keywords_of(verb) else ""
    return "mana" if phrase.unit == "mana" else ""


def _with_keywords(state: State, verb: Verb, phrase: Phrase, text: str) -> Iterator[Wording]:
    """After each keyword that its preposition or unit stands for. A thing, a time or a hex needs none."""
    prepositions = (phrase.preposition, *(words().prepositions.first(phrase.preposition) or ()))
    meant = {_keyword_of_unit(verb, phrase)} - {""} or set(prepositions)
    for option in verb.options:
        if not (option.word and option.kind):
            continue
        is_meant = not option.word.folded.isdisjoint(meant)
        is_an_owner = "from" in option.word.folded and bool(phrase.names) and not phrase.preposition
        needs_none = isinstance(option.kind, Rows | Duration | HexName) and not (phrase.names or phrase.unit)
        if (is_meant or needs_none or is_an_owner) and _reads(state, verb, option.kind, text):
            yield Wording(f"{option.word.said.english} {text}", True, 0 if is_meant else 1)
            meant -= option.word.folded if is_meant and not isinstance(option.kind, Rows) else set()


def _wordings(state: State, verb: Verb, phrase: Phrase) -> Iterator[Wording]:
    texts = phrase.names or (" ".join(phrase.words),)
    if phrase.preposition == "do" and _reads(state, verb, Duration(), f"do {texts[0]}"):
        texts = (f"do {texts[0]}",)
    for text in texts:
        keyworded = [] if phrase.is_a_keyword else list(_with_keywords(state, verb, phrase, text))
        if not _keyword_of_unit(verb, phrase):
            is_a_price = phrase.preposition in ("za", "for") and any(not each.cost for each in keyworded)
            yield Wording(text, phrase.is_a_keyword, int(is_a_price))
        yield from keyworded


def _orders(phrases: list[Phrase]) -> Iterator[tuple[int, ...]]:
    """Creatures keep their order, but those with a preposition come after those without."""
    named = sorted(
        (n for n, phrase in enumerate(phrases) if phrase.names), key=lambda n: bool(phrases[n].preposition)
    )
    if len(phrases) > _MOST_REORDERED:
        yield *named, *(n for n in range(len(phrases)) if n not in named)
        return
    yield from (
        order for order in permutations(range(len(phrases))) if [n for n in order if n in named] == named
    )


def arrangements(state: State, verb: Verb, phrases: list[Phrase]) -> Iterator[tuple[str, int]]:
    """Each way to write the phrases after a verb, with how far-fetched it is. Keywords go last."""
    for chosen in product(*(list(_wordings(state, verb, phrase)) for phrase in phrases)):
        placed = [
            (phrase, each.text)
            for phrase, each in zip(phrases, chosen, strict=True)
            if not each.has_a_keyword
        ]
        options, cost = (
            [each.text for each in chosen if each.has_a_keyword],
            sum(each.cost for each in chosen),
        )
        for order in _orders([phrase for phrase, _text in placed]):
            yield " ".join([*(placed[n][1] for n in order), *options]), cost + (list(order) != sorted(order))
