"""What is said of a sentence that cannot be read, in the words in which it was typed."""

from collections.abc import Callable, Sequence

from attrs import evolve

from app.commands.grammar import Token, quoted, tokenize
from app.commands.plain_lines import Reading
from app.commands.sentences.mentions import mention_at
from app.commands.sentences.words import words
from app.commands.verb_table import verb_for
from engine.core.refusal import Refusal
from engine.core.spelling import fold, is_a_form_of
from engine.core.state import State
from engine.places.visiting import place_of


def _as_typed(state: State, tokens: Sequence[Token], text: str) -> str:
    """The typed words for which a plain line has this text, or nothing."""
    if f" {fold(text)} " in f" {' '.join(fold(token.text) for token in tokens)} ":
        return text
    for at in range(len(tokens)):
        mention = mention_at(state, tokens, at)
        if mention and any(text in each.replace('"', "").split(", ") for each in mention.spellings):
            return " ".join(token.text for token in tokens[at : mention.end])
    own = fold(text).split()
    return " ".join(
        token.text
        for token in tokens
        if words().numbers.get(token.word) in own or any(is_a_form_of(token.word, each) for each in own)
    )


def in_typed_words(state: State, tokens: Sequence[Token], failed: Reading) -> Reading:
    """The refusal of a plain line that a sentence may have meant, quoting only what was typed."""
    refusal = failed.refusal
    if not refusal or not failed.verb or not (text := str(refusal.details.get("text", ""))):
        return failed
    if typed := _as_typed(state, tokens, text):
        return evolve(failed, refusal=Refusal(refusal.code, **{**refusal.details, "text": typed}))
    verb, usage = failed.verb.word.said.shown, failed.verb.usage
    return evolve(failed, refusal=Refusal("command.unclear", verb=verb, usage=usage))


def misses_somebody(plain: Reading, failed: Reading, state: State, tokens: Sequence[Token]) -> bool:
    """Whether the plain line is refused for a name that a sentence knows, or for a thing that it finds."""
    is_unknown = plain.refusal and plain.refusal.code == "command.unknown_creature"
    finds_several = failed.refusal and failed.refusal.code in ("command.ambiguous", "belongings.lacks")
    return bool(is_unknown and (finds_several or mention_at(state, tokens, plain.reached)))


def for_want_of_a_local(reading: Reading, state: State, read: Callable[[str, State], Reading]) -> Reading:
    """Refuse a line that names a person of this place who is not at the table yet, and offer to add them."""
    place, verb = place_of(state), reading.verb.name if reading.verb else ""
    if not place or verb == "add" or not (reading.refusal or verb in words().with_outsiders):
        return reading
    tokens = tokenize(reading.line if reading.refusal else reading.free_text)
    strange = [token for at, token in enumerate(tokens) if not mention_at(state, tokens, at)]
    present = {creature.sheet.name for creature in state.creatures.values()}
    for person in (name for name in place.people if name not in present):
        own = [word for word in fold(person).split() if len(word) > 2]
        if any(is_a_form_of(token.word, word) for token in strange for word in own):
            adding = read(f"add {quoted(person)}", state)
            if not adding.refusal:
                refusal = Refusal("command.not_added", text=person, line=adding.shown)
                return evolve(reading, order=None, missing=None, refusal=refusal, alternatives=(adding,))
    return reading


def unknown_verb(plain: Reading, state: State, tokens: Sequence[Token]) -> Reading | None:
    """In `Vorok then sings`, the word at fault is the last. No command is a likely slip for it."""
    mention = None if plain.verb else mention_at(state, tokens, 0)
    rest = [token for token in tokens[mention.end :] if token.word not in words().idle] if mention else []
    if not rest:
        return None
    is_known = words().verbs.all(rest[0].word) or verb_for(rest[0].word, state.book)
    code = "command.unread" if is_known else "command.unknown"
    return evolve(plain, refusal=Refusal(code, text=rest[0].text))
