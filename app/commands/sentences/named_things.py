"""A plain line that took words for a thing's name, though they name somebody at the table."""

from collections.abc import Callable
from typing import NamedTuple

from attrs import evolve

from app.commands.grammar import tokenize
from app.commands.plain_lines import Reading
from app.commands.reasons import BECAUSE
from app.commands.sentences.mentions import mention_at
from app.commands.sentences.words import words
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.core.table import Command, Remarked


class NameInAThing(NamedTuple):
    start: int
    """Where in the line the name begins, with its preposition."""
    has_a_preposition: bool
    may_be_a_sentence: bool
    """Not so in `goblin dagger`, which is a kind of dagger."""


def name_in_a_thing(plain: Reading, state: State) -> NameInAThing | None:
    """Find the first such name, as in `dýka od Hromdala`."""
    known, verb, tokens = words(), plain.verb, tokenize(plain.line)
    start = plain.line.rfind(plain.free_text.replace(" ,", ",")) if plain.free_text else -1
    if plain.refusal or start < 0 or BECAUSE.name in plain.values:
        return None
    if not verb or verb.name not in known.own | known.handing | known.making_things:
        return None
    for at, token in enumerate(tokens):
        is_led = bool(known.prepositions.all(token.word)) and token.word != "of"
        mention = mention_at(state, tokens, at + is_led) if token.start >= start else None
        if mention and token.start < start + len(plain.free_text):
            is_said = is_led or mention.is_inflected or verb.name not in known.making_things
            return NameInAThing(token.start, is_led, is_said)
    return None


def as_a_new_thing(
    plain: Reading, state: State, name: NameInAThing | None, read: Callable[[str, State], Reading]
) -> Reading | None:
    """A known thing for or from somebody is refused. Any other is made, and the GM is told so."""
    makes_one = plain.verb and plain.verb.name in words().making_things
    if not (name and makes_one and isinstance(plain.order, Command)):
        return None
    before = read(plain.line[: name.start], state)
    if name.has_a_preposition and not (before.free_text or before.missing):
        return evolve(plain, order=None, refusal=Refusal("command.name_in_a_thing", text=plain.free_text))
    return evolve(plain, order=Remarked(plain.order, "command.named_after", {"text": plain.free_text}))
