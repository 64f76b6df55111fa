"""What a verb is made of."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from attrs import define, field, frozen

from app.text.language import _, either
from engine.core.charts import Rulebook
from engine.core.spelling import fold
from engine.core.state import State

_TOKEN = re.compile(r'["„“”]((?:[^"“”]|""|““|””)*)(?:["“”]|$)|,|[^\s,]+')
_CLOSING_QUOTE, _DOUBLED_QUOTE = re.compile('["“”]'), re.compile(r'(["“”])\1')


class Token(NamedTuple):
    text: str
    start: int
    quoted: bool = False

    @property
    def word(self) -> str:
        """What it is compared by. A quoted token is never a keyword."""
        return "" if self.quoted else fold(self.text)


def tokenize(line: str) -> list[Token]:
    """Words, commas and quoted names, in which a doubled quote is a quote."""
    return [
        Token(match[0], match.start())
        if match[1] is None
        else Token(_DOUBLED_QUOTE.sub(r"\1", match[1]), match.start(), True)
        for match in _TOKEN.finditer(line)
    ]


def in_quotes(text: str) -> str:
    """The text as one quoted token. Each quote that would close it is doubled."""
    return '"' + _CLOSING_QUOTE.sub(r"\g<0>\g<0>", text) + '"'


def quoted(name: str) -> str:
    """The name as one token."""
    return name if re.fullmatch(r"[^\s,\"„“”]+", name) else in_quotes(name)


class Said(NamedTuple):
    """A part of a line, spelled out in full in both languages."""

    english: str
    czech: str = ""

    @property
    def shown(self) -> str:
        return either(self.english, self.czech)


class Word:
    """A keyword: its English and Czech spellings, then any others."""

    def __init__(self, english: str, czech: str, *others: str) -> None:
        self.said = Said(english, czech)
        self.others = others
        self.folded = frozenset(map(fold, (english, czech, *others)))


class Match(NamedTuple):
    value: Any
    end: int
    said: Said
    free_text: bool = False
    """It ends in the GM's own words, to which a keyword after it might have belonged."""


class Offer(NamedTuple):
    """Something that could be typed next."""

    text: str
    hint: str = ""
    others: tuple[str, ...] = ()
    """More spellings by which it is found."""


@define
class Scene:
    """A line in the course of being read."""

    line: str
    tokens: Sequence[Token]
    state: State
    keywords: frozenset[str] = frozenset()
    """Those of the verb, at which a name stops."""
    values: dict[str, Any] = field(factory=dict)

    def word(self, at: int) -> str:
        return self.tokens[at].word if at < len(self.tokens) else ""

    def phrase(self, start: int, end: int) -> str:
        return " ".join(token.text for token in self.tokens[start:end])

    def run_end(self, at: int, most: int = 8) -> int:
        """Where the plain words that begin here stop: at a comma, a quote or a keyword."""
        if self.tokens[at].quoted:
            return at + 1
        end = at
        while end < at + most and self.word(end) not in ("", ",") and self.word(end) not in self.keywords:
            end += 1
        return end


class Kind:
    """A kind of value in a line."""

    label: str
    """What help and pickers call it; untranslated."""

    def read(self, scene: Scene, at: int) -> Match | None:
        """None if the tokens from `at` are not of this kind; a `Refusal` if they are, but wrongly."""
        raise NotImplementedError

    def offers(self, scene: Scene) -> Iterable[Offer]:
        return ()

    def complain(self, scene: Scene, at: int) -> None:
        """Raise a refusal that says more than that the token does not fit."""

    @property
    def usage(self) -> str:
        return _(self.label).upper()


@frozen
class Slot:
    """A value in its fixed place."""

    name: str
    kind: Kind
    optional: bool = False
    actor: bool = False
    """It may be left out when it is the active creature."""
    listed: bool = False
    """It takes several values with commas, and the command is carried out for each."""


@frozen
class Option:
    """A keyword, a value, or a keyword and its value, anywhere after the slots."""

    name: str
    word: Word | None = None
    kind: Kind | None = None
    value: Any = True


@frozen(eq=False)
class Verb:
    word: Word
    summary: str
    """Untranslated."""
    make: Callable[..., object]
    """Takes the values by name, and returns an engine `Command` or a `Request`."""
    slots: tuple[Slot, ...] = ()
    options: tuple[Option, ...] = ()
    example: str = ""
    """Untranslated."""
    needs: str = ""
    """The module without which menus leave it out."""
    sees_state: bool = False
    """`make` takes the state first."""
    rolls: bool = True
    """The line may end with `force` and `dice`."""
    wraps: bool = False
    """The rest of the line is another command, whose `Reading` `make` takes as `inner`."""
    nests: bool = False
    """It may wrap another verb that wraps, and be wrapped."""
    users: Literal["gm", "table", "seat"] = "gm"
    """Who may use it: the GM alone; also whoever types while the players look on; or also a player's seat."""
    seat_options: tuple[str, ...] = ()
    """The names of the options that a seat's line may have."""
    under: str = ""
    """The name of the verb whose job it shares. Help and the palette list the two as one."""
    form: Callable[[State, object], object] | None = None
    """Given the order, a screen that the GM's console shows in its place, or None."""
    stand_in: Callable[[State], int] | None = None
    """Who acts when the line names nobody and it is nobody's turn."""

    @property
    def name(self) -> str:
        return self.word.said.english

    @property
    def usage(self) -> str:
        parts = [self.word.said.shown]
        parts += [f"[{s.kind.usage}]" if s.optional or s.actor else s.kind.usage for s in self.slots]
        parts += [_("command").upper()] if self.wraps else []
        for option in self.options:
            pieces = (option.word.said.shown if option.word else "", option.kind.usage if option.kind else "")
            parts.append(f"[{' '.join(filter(None, pieces))}]")
        return " ".join(parts)


@frozen
class Topic:
    title: str
    """Untranslated."""
    position: int
    verbs: tuple[Verb, ...]
    from_rows: Callable[[Rulebook], Iterable[Verb]] | None = None
    """More verbs, one for each row of a table."""


FORCE = Word("force", "vynuť", "násilím")
DICE = Word("dice", "kostky", "kostka")
