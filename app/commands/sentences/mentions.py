"""Creatures as a sentence names them: in any case, by one word of a long name, or as the second wolf."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.commands.grammar import Token
from app.commands.kinds import said_in_quotes
from app.commands.sentences.words import words
from engine.core.effects import CONDITIONS
from engine.core.sheets import Monster
from engine.core.spelling import fold, is_a_form_of
from engine.core.state import Creature, State

_PLURAL = re.compile(r"(?:[yis]|ove|um|ech|ich|ami)$")
_TWIN = re.compile(r"\d{1,3}|[A-Z]{1,2}")
_ADJECTIVE_ENDING = re.compile(r"(?<=\w{3})(?:[aeiy]|[ei]ho|[ei]mu|[eiy]m|[iy]ch|[iy]mi|ou)$")
_MOST_READINGS = 6


class Mention(NamedTuple):
    end: int
    spellings: tuple[str, ...]
    """How a plain line names whom it may mean. With several, it is ambiguous."""
    is_inflected: bool = False
    """It is in a case in which it cannot be the one who acts."""


def _listed(creatures: Sequence[Creature]) -> str:
    return ", ".join(said_in_quotes(creature.label).english for creature in creatures)


def _names(creature: Creature) -> Iterator[tuple[list[str], str]]:
    """The words of each of its names, and its number or letter among its twins."""
    *name, last = creature.label.split()
    twin = last if name and _TWIN.fullmatch(last) else ""
    kinds = creature.sheet.spellings if isinstance(creature.sheet, Monster) else ()
    for spelling in (" ".join(name) if twin else creature.label, *kinds):
        yield re.findall(r"[^\s,]+", fold(spelling)), fold(twin)


def _fit(typed: Sequence[str], name: list[str]) -> tuple[int, bool]:
    """How many of the typed words are forms of a run of the name's, and whether that is the whole name."""
    best = 0, False
    for start in range(len(name)):
        pairs = zip(typed, name[start:], strict=False)
        count = next(
            (n for n, (word, own) in enumerate([*pairs, ("", "-")]) if not is_a_form_of(word, own)), 0
        )
        if count > 1 or (count and len(name[start]) > 2):
            best = max(best, (count, count == len(name)))
    return best


def _is_a_mere_word(creature: Creature, word: str) -> bool:
    """`pěstí` is no name for Hromdal Železná pěst, though `pavouk` is one for a giant spider."""
    proper = [each for n, each in enumerate(creature.label.split()) if not (n and each.islower())]
    is_proper = any(is_a_form_of(word, fold(each.rstrip(","))) for each in proper)
    return not (is_proper or isinstance(creature.sheet, Monster))


def _by_its_condition(state: State, tokens: Sequence[Token], at: int) -> Mention | None:
    """`spícího vlka` is the one among the wolves that is asleep."""
    word, rows = tokens[at].word, state.book[CONDITIONS]
    stem = _ADJECTIVE_ENDING.sub("", word)

    def is_meant(name: str) -> bool:
        spellings = rows[name].spellings if name in rows else (name,)
        stems = (_ADJECTIVE_ENDING.sub("", fold(spelling)) for spelling in spellings)
        return name in words().adjectives.all(word) or stem in stems

    among = [c for c in state.creatures.values() if any(is_meant(each.name) for each in c.conditions)]
    return _one(state, tokens, at + 1, among) if among and tokens[at + 1 :] else None


def _one(state: State, tokens: Sequence[Token], at: int, among: Sequence[Creature] = ()) -> Mention | None:
    typed = [token.word for token in tokens[at : at + 6]]
    ordinal = words().ordinals.first(typed[0]) if typed[1:] else None
    skipped = int(bool(ordinal))
    fits: dict[int, tuple[int, bool, bool]] = {}
    for creature in among or state.creatures.values():
        for name, twin in _names(creature):
            count, is_whole = _fit(typed[skipped:], name)
            if count == 1 and _is_a_mere_word(creature, typed[skipped]):
                continue
            number = ordinal or "".join(typed[count : count + 1])
            is_numbered = (
                bool(twin) and number == twin and (twin.isdigit() or tokens[at + count].text.isupper())
            )
            if count and (is_numbered or not ordinal):
                fit = count + skipped + (is_numbered and not ordinal), is_whole, is_numbered
                fits[creature.id] = max(fits.get(creature.id, fit), fit)
    if not fits and among:
        return None
    if not fits:
        group = words().groups.first(typed[0])
        kind = _one(state, tokens, at + 1) if group and "all" in group and typed[1:] else None
        return kind or (
            Mention(at + 1, tuple(group.split())) if group else _by_its_condition(state, tokens, at)
        )
    best = max(fits.values())
    found = [state[who] for who, fit in fits.items() if fit == best]
    found = [creature for creature in found if creature.present] or found
    last = typed[best[0] - 1]
    is_plural = (
        _PLURAL.search(last) and not last.endswith(("ovi", "'s")) and len({c.sheet.name for c in found}) == 1
    )
    spellings = (
        [_listed(found)] if is_plural else [_listed([creature]) for creature in found[:_MOST_READINGS]]
    )
    own_words = {word for creature in found for name, twin in _names(creature) for word in (*name, twin)}
    is_inflected = not (is_plural or own_words.issuperset(typed[skipped : best[0]]))
    return Mention(at + best[0], tuple(spellings), is_inflected)


def mention_at(state: State, tokens: Sequence[Token], at: int) -> Mention | None:
    """One creature, or a list of them with commas and `and`."""
    if at >= len(tokens) or not (found := _one(state, tokens, at)):
        return None
    joint = tokens[found.end].word if found.end < len(tokens) else ""
    if (joint == "," or joint in words().joining) and (rest := mention_at(state, tokens, found.end + 1)):
        lists = [
            f"{first}, {others}" for first in found.spellings for others in rest.spellings if others != first
        ]
        return Mention(rest.end, tuple(lists[:_MOST_READINGS]) or found.spellings, found.is_inflected)
    return found
