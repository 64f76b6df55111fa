"""The table of verbs: each module here has a `TOPIC`."""

from app.commands.grammar import Topic, Verb
from app.discovery import import_subjects

TOPICS: list[Topic] = sorted((module.TOPIC for module in import_subjects(__name__)), key=lambda t: t.position)
VERBS = tuple(verb for topic in TOPICS for verb in topic.verbs)
_BY_SPELLING = {spelling: verb for verb in VERBS for spelling in verb.word.folded}


def verb_for(word: str) -> Verb | None:
    return _BY_SPELLING.get(word)
