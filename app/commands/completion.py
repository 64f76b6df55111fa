"""What a half-typed line could go on with."""

from typing import NamedTuple

from app.commands.grammar import tokenize
from app.commands.names import Named, closeness
from app.commands.parser import read_line
from engine.spelling import fold
from engine.state import State


class Completion(NamedTuple):
    line: str
    """The whole line once it is accepted."""
    text: str
    hint: str = ""


def complete(line: str, state: State) -> list[Completion]:
    """The likeliest first. After a space, these are all the things that can come next."""
    tokens = tokenize(line)
    commas = [i + 1 for i, token in enumerate(tokens) if token.word == ","]
    found: dict[str, tuple[tuple[int, int], Completion]] = {}
    for at, offers in read_line(line, state).openings:
        at = max([at, *(comma for comma in commas if comma > at and comma >= len(tokens) - 2)])
        if at > len(tokens) or (at == len(tokens) and line[-1:].strip() not in ("", ",")):
            continue
        start = tokens[at].start if at < len(tokens) else len(line)
        typed = line[start:].lstrip('"„“')
        for offer in offers:
            rank = _rank(typed, (offer.text.strip('"'), *offer.others))
            if rank is not None:
                completion = Completion(f"{line[:start]}{offer.text} ", offer.text, offer.hint)
                found.setdefault(completion.line, ((at, rank), completion))
    return [completion for _, completion in sorted(found.values(), key=lambda pair: pair[0])]


def _rank(typed: str, spellings: tuple[str, ...]) -> int | None:
    """A name that is already whole, and has a space after it, needs no completing."""
    start = fold(typed) + (" " if typed.strip() and typed[-1].isspace() else "")
    for rank, spelling in enumerate(spellings):
        if fold(spelling).startswith(start):
            return min(rank, 1)
    shortened = not typed[-1:].isspace() and closeness(typed, Named(spellings[0], None, "")) is not None
    return 2 if shortened else None
