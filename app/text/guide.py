"""The guide's pages in the viewer's language, read from their Markdown, and the search through them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from app.text import language
from app.text.lines import Span, Style
from engine.core.spelling import fold

WORD = re.compile(r"\w+")
_ENDING = re.compile(r"(ek|[aeiouy]*s?)$")
_SHORTEST_STEM = 4
_STYLES: dict[str, Style] = {"code_inline": "typed", "strong": "strong", "link": "strong"}

Cell = tuple[Span, ...]


class Block(NamedTuple):
    """A paragraph, or rows that stand together: those of a list, a table, an example or a quoted file."""

    kind: Literal["prose", "list", "table", "example", "file"]
    rows: tuple[tuple[Cell, ...], ...]


class Section(NamedTuple):
    heading: str
    blocks: list[Block]


class Page(NamedTuple):
    name: str
    """Its file's, which is the same in both languages."""
    sections: list[Section]
    """The first is what stands under the title."""

    @property
    def title(self) -> str:
        return self.sections[0].heading


class Place(NamedTuple):
    page: int
    section: int = 0


class Hit(NamedTuple):
    place: Place
    blocks: list[Block]
    """Only the rows that have a word that was sought."""


def _spans(node: SyntaxTreeNode, style: Style = "") -> Iterator[Span]:
    style = _STYLES.get(node.type, style)
    if node.type in ("text", "code_inline", "softbreak"):
        yield Span(node.content or " " * (node.type == "softbreak"), style)
    for child in node.children:
        yield from _spans(child, style)
    if node.type == "link" and (path := re.search(r"docs/[^#]+", str(node.attrs["href"]))):
        yield Span(f" ({path[0]})", "dim")


def _example(row: str) -> tuple[Cell, ...]:
    typed, _gap, remark = row.partition("  ")
    return (Span(typed, "typed"),), (Span(remark.strip(), "dim"),)


def _block(node: SyntaxTreeNode) -> Block:
    if node.type == "fence" and not node.info:
        return Block("example", tuple(map(_example, node.content.splitlines())))
    if node.type == "fence":
        return Block("file", tuple(((Span(row, "die"),),) for row in node.content.splitlines()))
    if node.type == "table":
        head, body = node.children
        rows = [tuple(tuple(_spans(cell, "dim")) for cell in head.children[0].children)]
        rows += [tuple(tuple(_spans(cell)) for cell in row.children) for row in body.children]
        return Block("table", tuple(rows))
    if node.type.endswith("_list"):
        marks = (f"{item.info}." if item.info else "•" for item in node.children)
        items = zip(marks, node.children, strict=True)
        return Block("list", tuple(((Span(mark, "dim"),), tuple(_spans(item))) for mark, item in items))
    return Block("prose", ((tuple(_spans(node)),),))


@cache
def _pages(spoken: str) -> list[Page]:
    parser, read = MarkdownIt("commonmark").enable("table"), []
    for file in sorted(files("content").joinpath("guide").joinpath(spoken).iterdir(), key=lambda f: f.name):
        if file.name.endswith(".md"):
            sections: list[Section] = []
            for node in SyntaxTreeNode(parser.parse(file.read_text("utf-8"))).children:
                if node.type == "heading":
                    sections.append(Section(node.children[0].content, []))
                else:
                    sections[-1].blocks.append(_block(node))
            read.append(Page(file.name.removesuffix(".md"), sections))
    return read


def pages() -> list[Page]:
    return _pages(language.current())


def place_of(topic: str) -> Place:
    """Where a topic stands in either language. It is an English heading, a page's title too."""
    return next(
        Place(page, section)
        for page, each in enumerate(_pages("en"))
        for section, (heading, _blocks) in enumerate(each.sections)
        if heading == topic
    )


def stems(typed: str) -> list[str]:
    """How the words that are sought begin, without an ending: “kouzlo” finds “kouzla”, and “traps” “trap”."""
    words = WORD.findall(fold(typed))
    return [word[: max(_SHORTEST_STEM, len(_ENDING.sub("", word)))] for word in words]


def _found(sought: Sequence[str], text: str) -> set[str]:
    words = WORD.findall(fold(text))
    return {stem for stem in sought if any(word.startswith(stem) for word in words)}


def _text(row: Iterable[Cell]) -> str:
    return " ".join("".join(span.text for span in cell) for cell in row)


def search(typed: str) -> list[Hit]:
    """The sections that have all the words; those with them in their heading come first."""
    sought, ranked = stems(typed), []
    for at, page in enumerate(pages()):
        for index, (heading, blocks) in enumerate(page.sections):
            whole = " ".join([heading, *(_text(row) for block in blocks for row in block.rows)])
            if sought and _found(sought, whole) == set(sought):
                cut = (Block(k, tuple(r for r in rows if _found(sought, _text(r)))) for k, rows in blocks)
                kept = [block for block in cut if block.rows]
                rank = -len(_found(sought, heading)), -sum(len(block.rows) for block in kept)
                ranked.append((rank, Hit(Place(at, index), kept or blocks[:1])))
    return [hit for _rank, hit in sorted(ranked, key=lambda each: each[0])]
