"""The rest of a sentence as phrases, and each way in which a plain line could have them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, permutations, product
from typing import NamedTuple

from attrs import define, evolve, field

from app.commands.creatures import Creatures
from app.commands.grammar import Kind, Scene, Token, Verb, tokenize
from app.commands.kinds import HexName, OneOf, said_in_quotes
from app.commands.names import by_its_words
from app.commands.plain_lines import keywords_of
from app.commands.plurals import is_plural, without_all
from app.commands.rows import Rows, thing_names
from app.commands.sentences.mentions import mention_at
from app.commands.sentences.words import words
from app.commands.times import Duration
from engine.belongings.loot import arms_of, can_be_searched
from engine.belongings.lots import find_gear
from engine.board.board import Board, standing, token_of
from engine.core.charts import Row
from engine.core.limits import PIECES
from engine.core.refusal import Refusal
from engine.core.spelling import is_a_form_of
from engine.core.state import Creature, State
from engine.core.things import GROUND, held_by, kit_of
from engine.creatures import gear
from engine.magic import held_items

_AMOUNT = re.compile(r"[+-]?(?:\d+|\d*[kd][\d%].*)")
_MOST_REORDERED = 4
_MOST_LISTS = 6
_WHOSE = re.compile(r".+(?:uv|ov[aouy]|'s)")


@define
class Phrase:
    preposition: str = ""
    words: list[str] = field(factory=list)
    names: tuple[str, ...] = ()
    """Set if it is creatures: how a plain line names whom it may mean."""
    unit: str = ""
    is_a_keyword: bool = False
    is_fixed: bool = False
    """It is one of the verb's fixed words, such as an attribute."""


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


def phrases_of(state: State, tokens: Sequence[Token], verb: Verb, template: str) -> list[Phrase]:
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
        elif any(f"{template} ".startswith(f"{start} ") for start in known.about.all(word)):
            if not (last.words or last.names):
                last.preposition = ""
        elif word in keywords:
            begin().words.append(word)
            found[-1].is_a_keyword = True
        elif word in known.every_piece and verb.name in known.handing and not mention_at(state, tokens, at):
            begin().words.append(word)
        elif names_creatures and (mention := mention_at(state, tokens, at - 1)):
            is_a_giver = verb.name == "give" and mention.is_inflected and _WHOSE.fullmatch(word)
            begin("od" if is_a_giver else "").names, at = mention.spellings, mention.end
        elif word not in known.idle:
            fixed = _in_its_plain_form(word, kinds)
            text = known.numbers.get(word) or fixed or as_typed(tokens[at - 1])
            is_a_count = text[:1].isdigit() and not (is_in_a_list or last.is_a_keyword)
            ends_a_time = len(last.words) == 2 and any(
                isinstance(kind, Duration) and _reads(state, verb, kind, " ".join(last.words))
                for kind in kinds
            )
            (begin() if last.names or is_a_count or (ends_a_time and word != "pul") else last).words.append(
                text
            )
            found[-1].is_fixed = found[-1].words == [fixed]
    return [phrase for phrase in found if phrase.words or phrase.names]


def with_own_things(state: State, owner: Creature, verb: Verb, phrases: list[Phrase]) -> list[Phrase]:
    """`sekerou` is the battle axe that he has, and not the plain axe of the tables."""
    rows: list[Row] = [
        *held_items.held(state, owner),
        *(gear.weapons(state, owner) if verb.name != "use" else ()),
    ]
    unlisted = (thing.kind for thing in kit_of(owner) if not find_gear(state.book, thing.kind))
    rows += [Row(name=kind) for kind in unlisted]
    names = thing_names(rows)

    def named(phrase: Phrase) -> Phrase:
        is_plain = phrase.words and phrase.words[0].isalpha() and not (phrase.is_a_keyword or phrase.unit)
        found = by_its_words(" ".join(phrase.words), names) if is_plain else []
        return evolve(phrase, words=[said_in_quotes(found[0].value).english]) if len(found) == 1 else phrase

    return list(map(named, phrases))


def _lying_about(state: State) -> Counter[str]:
    """How many pieces of each kind are on the ground, or among the arms of the beaten."""
    beaten = filter(can_be_searched, state.creatures.values())
    counts = Counter[str]()
    for thing in (*held_by(state, GROUND), *(thing for foe in beaten for thing in arms_of(foe))):
        counts[thing.kind] += thing.count
    return counts


def with_things_on_the_ground(state: State, phrases: list[Phrase]) -> list[list[Phrase]]:
    """Each way to take the phrases as what lies there: `meče` are the four short swords."""
    if len(phrases) != 1 or phrases[0].names or phrases[0].unit:
        return []
    lying = _lying_about(state)
    rows = {kind: find_gear(state.book, kind) or Row(name=kind) for kind in lying}

    def meanings(said: list[str]) -> list[str]:
        count = said[0] if said[0].isdigit() else ""
        typed = " ".join(said[bool(count) :])
        found = []
        for name in by_its_words(without_all(typed), thing_names(rows.values())):
            is_all = without_all(typed) != typed or is_plural(typed, rows[name.value])
            number = count or (min(PIECES, lying[name.value]) if is_all else 1)
            found.append(f"{number} {said_in_quotes(name.value).english}")
        return found

    items = [list(run) for is_a_comma, run in groupby(phrases[0].words, ",".__eq__) if not is_a_comma]
    meant = [meanings(item) for item in items]
    choices = (found or [" ".join(item)] for item, found in zip(items, meant, strict=True))
    lists = islice(product(*choices), _MOST_LISTS) if any(meant) else ()
    return [[Phrase(words=[", ".join(each)])] for each in lists]


def without_outsiders(state: State, phrases: list[Phrase], has_a_subject: bool) -> list[Phrase]:
    """`Pipin sells it to Lejb` is Pipin's sale: the plain line has no place for the merchant."""
    outsiders = {creature.label for creature in state.creatures.values() if creature.side != "party"}
    named = [phrase for phrase in phrases if phrase.names][0 if has_a_subject else 1 :]
    dropped = [each for each in named if outsiders.issuperset(each.names[0].replace('"', "").split(", "))]
    return [phrase for phrase in phrases if not any(phrase is each for each in dropped)]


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
    is_plain = phrase.words and all(map(str.isalpha, phrase.words)) and not phrase.is_a_keyword
    if is_plain and any(phrase.preposition in each for each in words().scenery.all(verb.name)):
        yield Wording("", False, 2)


def _orders(phrases: list[Phrase]) -> Iterator[tuple[int, ...]]:
    """Creatures keep their order, but those with a preposition come after those without.

    So do fixed words: the first attribute is the first creature's.
    """
    fixed = [n for n, phrase in enumerate(phrases) if phrase.is_fixed]
    named = sorted(
        (n for n, phrase in enumerate(phrases) if phrase.names), key=lambda n: bool(phrases[n].preposition)
    )
    if len(phrases) > _MOST_REORDERED:
        yield *named, *(n for n in range(len(phrases)) if n not in named)
        return
    for order in permutations(range(len(phrases))):
        if all([n for n in order if n in kept] == kept for kept in (named, fixed)):
            yield order


def arrangements(state: State, verb: Verb, phrases: list[Phrase]) -> Iterator[tuple[str, int]]:
    """Each way to write the phrases after a verb, with how far-fetched it is. Keywords go last."""
    for chosen in product(*(list(_wordings(state, verb, phrase)) for phrase in phrases)):
        placed = [
            (phrase, each.text)
            for phrase, each in zip(phrases, chosen, strict=True)
            if each.text and not each.has_a_keyword
        ]
        options, cost = (
            [each.text for each in chosen if each.has_a_keyword],
            sum(each.cost for each in chosen),
        )
        for order in _orders([phrase for phrase, _text in placed]):
            yield " ".join([*(placed[n][1] for n in order), *options]), cost + (list(order) != sorted(order))
