"""Everything that the engine can say has words, in both languages."""

import re
from collections import Counter
from string import Formatter

from app.commands.verb_table import VERBS
from app.log.story import TELLERS
from app.text.glossary import MESSAGES, TERMS
from content.keys import spellings
from content.rulebook import RULEBOOK
from content.values import fields_of
from engine.core.charts import CHARTS
from engine.core.events import EVENTS
from engine.core.purposes import PURPOSES
from engine.core.spelling import fold
from engine.rules import RULES
from tests.catalogue import COMPILED, ROOT, compiled, source_texts, translations

SOURCE = "\n".join(
    path.read_text(encoding="utf-8")
    for package in ("app", "content", "engine", "saves")
    for path in (ROOT / package).rglob("*.py")
)


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_code_has_a_sentence():
    rules = "|".join({code.partition(".")[0] for code in MESSAGES})
    raised = re.findall(r'(?:Refusal|Objection|\.object|\.notice)\(\s*"([\w.]+)"', SOURCE)
    named = re.findall(rf'"((?:{rules})\.[a-z_]+)"', SOURCE)
    not_codes = (".toml", ".po", ".mo", ".log", ".tcss", ".html", ".conf")
    assert {code for code in raised if code not in MESSAGES} == set()
    assert {code for code in named if code not in MESSAGES and not code.endswith(not_codes)} <= set(RULES)


def test_every_modifier_has_a_name():
    named = re.findall(r'(?:Term|Factor)\(\s*"([^"]+)"', SOURCE)
    rows = {name for chart in CHARTS.values() for name in RULEBOOK[chart]}
    assert {name for name in named if name not in (*TERMS, *PURPOSES) and name not in rows} == set()


def test_every_purpose_has_czech_words_or_a_row():
    rows = {name for chart in CHARTS.values() for name in RULEBOOK[chart]}
    assert {name for name in re.findall(r'Purpose\("([^"]+)"(?!, ")', SOURCE) if name not in rows} == set()


def test_every_event_is_told_or_declared_untold():
    assert {tag for tag, event in EVENTS.items() if event not in TELLERS} == set()


def test_no_two_verbs_share_a_spelling():
    spellings = Counter(spelling for verb in VERBS for spelling in verb.word.folded)
    assert [spelling for spelling, count in spellings.items() if count > 1] == []


def test_no_two_keywords_of_a_verb_and_no_two_keys_of_a_row_share_a_spelling():
    groups = [[option.word.folded for option in verb.options if option.word] for verb in VERBS]
    groups += [[set(map(fold, spellings(key))) for key in fields_of(chart.row)] for chart in CHARTS.values()]
    for group in groups:
        assert [
            word for word, count in Counter(w for words in group for w in words).items() if count > 1
        ] == []


def test_the_compiled_czech_is_that_of_the_catalogues():
    assert COMPILED.read_bytes() == compiled(), "run python -m tests.generate"


def test_the_czech_catalogues_match_the_source():
    texts, czech = source_texts().keys(), dict(translations()).keys()
    assert texts - czech == set(), "untranslated: run python -m tests.generate"
    assert czech - texts == set(), "no longer in the source"


def test_a_text_has_one_translation():
    seen = {}
    assert [
        text for text, message in translations() if seen.setdefault(text, message.string) != message.string
    ] == []


def test_a_translation_keeps_its_fields():
    for text, message in translations():
        for czech in [message.string] if isinstance(message.string, str) else message.string:
            assert czech, text
            assert fields(czech) == fields(text), text
            assert all(forms.count("|") in (0, 2) for _, _, forms, _ in Formatter().parse(czech) if forms), (
                text
            )
