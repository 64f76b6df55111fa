"""What a half-typed line could go on with."""

from typing import NamedTuple

from app.commands.grammar import Token, tokenize
from app.commands.names import Named, closeness
from app.commands.parser import read_line
from app.commands.plain_lines import Opening, Reading
from engine.core.spelling import fold
from engine.core.state import State


class Completion(NamedTuple):
    line: str
    """The whole line once it is accepted."""
    text: str
    hint: str = ""


def complete(line: str, state: State) -> list[Completion]:
    return completions_of(read_line(line, state))


def completions_of(reading: Reading) -> list[Completion]:
    """The likeliest first. After a space, these are all the things that can come next."""
    line, tokens = reading.line, tokenize(reading.line)
    found: dict[str, tuple[tuple[int, int], Completion]] = {}
    for at, offers in _past_a_comma(reading.openings, tokens):
        if at > len(tokens) or (at == len(tokens) and line[-1:].strip() not in ("", ",")):
            continue
        start = tokens[at].start if at < len(tokens) else len(line)
        typed = line[start:].lstrip('"„“')
        for offer in offers():
            rank = _rank(typed, (offer.text.strip('"'), *offer.others))
            if rank is not None:
                completion = Completion(f"{line[:start]}{offer.text} ", offer.text, offer.hint)
                found.setdefault(completion.line, ((at, rank), completion))
    return [completion for _, completion in sorted(found.values(), key=lambda pair: pair[0])]


def _past_a_comma(openings: list[Opening], tokens: list[Token]) -> list[Opening]:
    """After a comma comes more of what the list began with."""
    comma = max((at for at, token in enumerate(tokens) if token.word == ","), default=0)
    start = max((opening.at for opening in openings if 0 < opening.at < comma), default=None)
    return [Opening(comma + 1, offers) if at == start else Opening(at, offers) for at, offers in openings]


def _rank(typed: str, spellings: tuple[str, ...]) -> int | None:
    """A name that is already whole, and has a space after it, needs no completing."""
    start = fold(typed) + (" " if typed.strip() and typed[-1].isspace() else "")
    for rank, spelling in enumerate(spellings):
        if fold(spelling).startswith(start):
            return min(rank, 1)
    shortened = not typed[-1:].isspace() and closeness(typed, Named(spellings[0], None, "")) is not None
    return 2 if shortened else None
