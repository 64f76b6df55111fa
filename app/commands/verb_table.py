"""The one table of verbs, which the subjects fill."""

from collections.abc import Iterable

from attrs import evolve

from app.commands.grammar import Topic, Verb

TOPICS: list[Topic] = []
VERBS: list[Verb] = []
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


def by_job(verbs: Iterable[Verb]) -> list[tuple[Verb, list[Verb]]]:
    """Each verb that help lists, with the other spellings of its job."""
    return [(verb, [twin for twin in VERBS if twin.under == verb.name]) for verb in verbs if not verb.under]


def verb_for(word: str) -> Verb | None:
    return _BY_SPELLING.get(word)
