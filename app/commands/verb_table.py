"""The one table of verbs, which the subjects fill. The rows of a game's book may add to it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from attrs import evolve

from app.commands.grammar import Topic, Verb
from app.text import language
from content.rulebook import RULEBOOK
from engine.core.charts import Rulebook

TOPICS: list[Topic] = []
VERBS: list[Verb] = []
"""Those that every game has, whatever its book."""
_BY_SPELLING: dict[str, Verb] = {}


def fill(topics: Iterable[Topic]) -> None:
    """Topics of one title become one."""
    by_title: dict[str, Topic] = {}
    for topic in sorted(topics, key=lambda topic: topic.position):
        earlier = by_title.get(topic.title)
        by_title[topic.title] = evolve(earlier, verbs=earlier.verbs + topic.verbs) if earlier else topic
    TOPICS[:] = by_title.values()
    VERBS[:] = (verb for topic in TOPICS for verb in topic.verbs)
    _BY_SPELLING.update({spelling: verb for verb in VERBS for spelling in verb.word.folded})


@lru_cache(maxsize=8)
def _topics(book: Rulebook, _language: str) -> list[Topic]:
    return [evolve(t, verbs=(*t.verbs, *t.from_rows(book))) if t.from_rows else t for t in TOPICS]


@lru_cache(maxsize=8)
def _by_spelling(book: Rulebook, _language: str) -> Mapping[str, Verb]:
    return {spelling: verb for verb in verbs_in(book) for spelling in verb.word.folded}


def topics_in(book: Rulebook = RULEBOOK) -> list[Topic]:
    return _topics(book, language.current())


def verbs_in(book: Rulebook = RULEBOOK) -> list[Verb]:
    return [verb for topic in topics_in(book) for verb in topic.verbs]


def by_job(verbs: Iterable[Verb]) -> list[tuple[Verb, list[Verb]]]:
    """Each verb that help lists, with the other spellings of its job."""
    return [(verb, [twin for twin in VERBS if twin.under == verb.name]) for verb in verbs if not verb.under]


def is_built_in(word: str) -> bool:
    return word in _BY_SPELLING


def verb_for(word: str, book: Rulebook = RULEBOOK) -> Verb | None:
    """The verb with this folded spelling. That of a row may have several words."""
    return _BY_SPELLING.get(word) or _by_spelling(book, language.current()).get(word)
