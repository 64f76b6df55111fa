"""Going through a line of text by its words, in any letter case and with or without diacritics."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from attrs import define, field

from engine.core.refusal import Refusal
from engine.core.spelling import fold, nearest

T = TypeVar("T")

_AS_PLAIN = str.maketrans("−–—‐‑∼˜×„“”\xa0", '-----~~x""" ')
_WORD = re.compile(r"[^\s~/,]+|\S")


def _plain_letter(letter: str) -> str:
    folded = fold(letter)
    return folded if len(folded) == 1 and letter.isalpha() else letter


@define
class Scanner:
    source: str
    at: int = 0
    text: str = field(init=False)
    """The source in plain letters, each in its place."""

    def __attrs_post_init__(self) -> None:
        self.text = "".join(map(_plain_letter, self.source.translate(_AS_PLAIN)))

    @property
    def ended(self) -> bool:
        return not self.text[self.at :].strip(" .")

    def peek(self, pattern: str) -> re.Match[str] | None:
        return re.compile(rf" *(?:{pattern})", re.ASCII).match(self.text, self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        if match := self.peek(pattern):
            self.at = match.end()
        return match

    def _end_of(self, spelling: str) -> int:
        """Where it ends, if it comes next as whole words. Otherwise 0."""
        plain, start = (
            "".join(map(_plain_letter, spelling)),
            len(self.text) - len(self.text[self.at :].lstrip()),
        )
        end = start + len(plain)
        return end if self.text.startswith(plain, start) and not self.text[end : end + 1].isalpha() else 0

    def take_word(self, spellings: Iterable[str]) -> bool:
        end = max(map(self._end_of, spellings), default=0)
        self.at = end or self.at
        return bool(end)

    def take_one_of(self, choices: Mapping[T, Iterable[str]]) -> T | None:
        """The choice with the longest spelling that comes next."""
        ends = {choice: max(map(self._end_of, spellings), default=0) for choice, spellings in choices.items()}
        best = max(ends, key=ends.__getitem__, default=None)
        if best is None or not ends[best]:
            return None
        self.at = ends[best]
        return best

    def refusal(self, known: Iterable[str] = ()) -> Refusal:
        """Names the word that comes next."""
        if not (word := _WORD.search(self.source, self.at)):
            return Refusal("effect.ends_early", text=self.source.strip())
        return Refusal("effect.unknown_word", text=word[0], nearest=nearest(word[0], known, closely=True))
