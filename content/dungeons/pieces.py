"""A Markdown text as headings, quotations, code blocks and lines. What is in doubt is no quotation."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from content.dungeons import lines
from content.dungeons.lines import plain

_COMMENT = re.compile(
    r"<!--.*?-->|%%.*?%%|<details\b.*?</details>|(?:<!--|%%).*?(?=\n\s*\n|\Z)",
    re.DOTALL,
)
_FOR_THE_GM = (
    r"(?:(?:for|pro|jen pro|pouze pro|only for) (?:the )?)?"
    r"(?:gm|dm|pj|pje|referee|pana jeskyne|vypravece)(?:'s)?"
    r"|secrets?|tajne(?! dvere)|tajemstvi|notes?|poznamk[ay]|pozn\.|spoilers?|tips?|tactics|taktika"
)
_GM_HEADING = re.compile(rf"\W*(?:{_FOR_THE_GM})(?!\w)")
_GM_LINE = re.compile(
    rf"\W*(?:{_FOR_THE_GM})(?: \w+){{0,2}} ?(?::|-|\)|\]|$)|!|.*(?:\|\||>!|~~|\^\[|\((?:gm|dm|pj)\b)"
)
_FRONT_MATTER = re.compile(r"\A---\r?\n(?:[\w -]+:.*\n|[ -].*\n)+---\r?\n")
_RULE_UNDER_A_LABEL = re.compile(
    r"^(?!#)(.*: *\S.*|.*:\**)\r?\n {0,3}(?:-{3,}|={3,}) *(?=\r?$)", re.MULTILINE
)
"""Markdown would make a heading of the line."""
_CALLOUT = re.compile(r"\[!([\w -]+)\][+-]? ?")
_READ_ALOUD_CALLOUTS = re.compile(r"read(?:[ -]?aloud)?|quote|boxed|cti|precti")


class Piece(NamedTuple):
    kind: Literal["heading", "quotation", "code", "line", "grid", "block"]
    text: str
    line: int
    depth: int = 0
    """A heading's rank, or how deep in lists a line is."""
    opens: bool = True
    """It begins a paragraph."""
    in_doubt: bool = False
    """It is a line that Markdown would count into a quotation."""
    number: str = ""
    """That of the item of a numbered list which it opens."""
    rows: tuple[tuple[str, ...], ...] = ()
    """A grid's cells."""
    picture: str = ""
    """The file of a quotation's first picture."""


def is_for_the_gm(heading: str) -> bool:
    """Whether a heading, or a line before a quotation, says that what follows is the GM's."""
    return bool(_GM_HEADING.match(plain(heading)))


def _without_comments(text: str) -> str:
    """Every line keeps its number, and a quotation its marks."""

    def blank(comment: re.Match[str]) -> str:
        return "".join(re.findall(r"\n(?: {0,3}>)?", comment[0]))

    return _COMMENT.sub(blank, text)


def _inline_lines(token: Token) -> list[str]:
    breaks = {"softbreak": "\n", "hardbreak": "\n"}
    text = "".join(
        breaks.get(child.type, child.content) for child in token.children or () if child.type != "image"
    )
    return [" ".join(line.split()) for line in text.split("\n")]


def _is_the_gms(line: str) -> bool:
    label = lines.label_of(line)[0]
    is_keyed = label not in ("", "read") and ":" in line
    return is_keyed or lines.has_figures(line) or bool(_GM_LINE.match(plain(line)))


class _Quotation:
    """From the first line that is not plainly for the players, the rest of it is the GM's."""

    def __init__(self) -> None:
        self.is_read_aloud = True

    def pieces(self, token: Token, source: list[str], depth: int, is_nested: bool) -> Iterator[Piece]:
        first, aloud = token.map[0] if token.map else 0, list[str]()
        rest: list[Piece] = []
        for number, text in enumerate(_inline_lines(token), first):
            callout = _CALLOUT.match(text)
            if callout and _READ_ALOUD_CALLOUTS.fullmatch(plain(callout[1])):
                continue
            is_unmarked = (
                ">" not in re.split(r"[^\s>*+\d.)-]", source[min(number, len(source) - 1)], maxsplit=1)[0]
            )
            is_the_gms = bool(callout) or _is_the_gms(text)
            in_doubt = self.is_read_aloud and not is_the_gms and (is_unmarked or is_nested)
            self.is_read_aloud &= not (is_the_gms or in_doubt)
            if self.is_read_aloud:
                aloud.append(text)
            elif text := text[callout.end() :] if callout else text:
                rest.append(Piece("line", text, number + 1, depth, not rest, in_doubt))
        images = (str(child.attrs["src"]) for child in token.children or () if child.type == "image")
        picture = unquote(next(images, "")) if self.is_read_aloud else ""
        if (text := " ".join(aloud).strip()) or picture:
            yield Piece("quotation", text, first + 1, depth, picture=picture)
        yield from rest


def pieces_of(text: str) -> Iterator[Piece]:
    """A paragraph that opens with a bold number is a heading too. Comments are left out."""
    text = _RULE_UNDER_A_LABEL.sub(
        r"\1\n", _without_comments(_FRONT_MATTER.sub(lambda m: "\n" * m[0].count("\n"), text))
    )
    tokens, source = MarkdownIt("commonmark", {"html": False}).parse(text), re.split(r"\r\n?|\n", text)
    quoted, depth, quotation, number = 0, 0, _Quotation(), ""
    for before, token in zip([None, *tokens], tokens, strict=False):
        line = token.map[0] + 1 if token.map else 0
        quotation = quotation if quoted else _Quotation()
        quoted += token.nesting * token.type.startswith("blockquote")
        depth += token.nesting * token.type.startswith("list_item")
        number = token.info if token.type == "list_item_open" else number
        if token.type in ("fence", "code_block"):
            yield Piece("code", token.content, line)
        elif token.type == "inline" and quoted:
            yield from quotation.pieces(token, source, depth, is_nested=quoted > 1)
        elif token.type == "inline" and before and before.type == "heading_open":
            yield Piece("heading", " ".join(_inline_lines(token)), line, int(before.tag[1]))
        elif token.type == "inline":
            each = _inline_lines(token)
            bold = re.match(
                r"(?:\*\*|__)([A-Z]{0,2}\d{1,5}[a-z]?(?:[.):]| [–—-]) [^*_\n]+)(?:\*\*|__)", token.content
            )
            if bold and not depth:
                yield Piece("heading", bold[1].strip(" .:"), line, 7)
                each[0] = each[0][len(bold[1].strip()) :].lstrip(" .:–-")
            yield from (
                Piece("line", one, line + n, depth, not n, number="" if n else number)
                for n, one in enumerate(each)
                if one
            )
            number = ""
