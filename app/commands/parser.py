"""Reading whatever is typed: as a plain line first, and else as a sentence."""

from functools import partial

from app.commands.plain_lines import Reading, read_plain
from engine.core import limits
from engine.core.state import State

_MOST_WORDS = 24
"""A longer line is not tried as a sentence."""


def read_line(line: str, state: State) -> Reading:
    """Never raises: what is wrong with the line is in the reading."""
    plain = read_plain(line, state, read_line)
    is_settled = not plain.refusal and not plain.free_text
    if is_settled or len(line) > limits.LINE_LENGTH or not 0 < len(line.split()) <= _MOST_WORDS:
        return plain
    from app.commands.sentences.reading import read_sentence  # Its words are not needed for the first paint.
    from app.commands.sentences.refusing import for_want_of_a_local

    read = partial(read_plain, read_inner=read_line)
    return for_want_of_a_local(read_sentence(plain, state, read) or plain, state, read)
