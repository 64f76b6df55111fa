"""Seeded random sessions are played with English lines, and no English shows on a Czech screen."""

import re
from functools import cache
from random import Random

import pytest

from app.audience.log import tell_step as tell_players
from app.audience.sheet import public_sheet
from app.audience.view import players_view
from app.campaign.recap import recap_of
from app.cli.demo import dungeon_session
from app.commands.requests import Answered, Done, Refused
from app.commands.verb_table import VERBS
from app.export.document import gm_document
from app.export.for_players import players_document
from app.export.text import as_text
from app.log.entries import line_of_entry, tell_entry
from app.text import language
from app.views.sections import sheet_lines
from app.views.table import TableViews
from content import editions
from content.keys import spellings
from content.rulebook import RULEBOOK
from content.values import fields_of
from engine.core.charts import CHARTS
from engine.core.sheets import MONSTERS
from tests import test_random_evenings as evenings
from tests import test_random_fights as fights
from tests.catalogue import ROOT, translations
from tests.support import Game

THE_GMS_OWN = "brave ice lies hush odd ruby rubies psst nobody pocket"
"""Words that the random lines give as free text, which comes back as it was typed."""
_IN_BOTH = "druid sicco"
_QUOTED_BACK = re.compile(r"I wait|„force“")
MISTYPED = (
    "attack {a} {b} with clbu|equip {a} dagegr|edit {a} defnce 3|edit {c} class wizrd|add gobiln"
    "|encounter gobln|set {a} invisble|cast {c} blue botls {a}|buy {c} tourch|rules hose"
    "|look long swrd|effect blue bolts dmage"
).split("|")


def words_of(text):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"\{\w+", "", text).lower()))


def _czech_in(value, is_czech=False):
    """The Czech texts of the built-in tables."""
    if isinstance(value, dict):
        return [text for key, each in value.items() for text in _czech_in(each, "cs" in key.split("_"))]
    if isinstance(value, list):
        return [text for each in value for text in _czech_in(each, is_czech)]
    return [value] if is_czech and isinstance(value, str) else []


@cache
def english_words():
    """Those of the texts, the tables, the keys and the verbs that are no Czech words too."""
    adventure = (ROOT / "content/dungeons/silent_mill.cs.md").read_text("utf-8")
    english, czech = [], [THE_GMS_OWN, _IN_BOTH, adventure]
    for text, message in translations():
        english.append(text)
        czech += [message.string] if isinstance(message.string, str) else message.string
    for chart in CHARTS.values():
        english += [text for row in RULEBOOK[chart].values() for text in (row.english, row.text)]
        english += fields_of(chart.row)
        czech += [name for key in fields_of(chart.row) for name in spellings(key)[1:2]]
    english += [attack.name for sheet in RULEBOOK[MONSTERS].values() for attack in sheet.attacks]
    keywords = [word for verb in VERBS for word in (verb.word, *(o.word for o in verb.options)) if word]
    english += [word.said.english for word in keywords]
    czech += [*(word.said.czech for word in keywords), *_czech_in(editions.today())]
    return words_of(" ".join(english)) - words_of(" ".join(czech))


def in_english(texts):
    """Each English word, with a text that has it."""
    return {word: text for text in texts for word in words_of(_QUOTED_BACK.sub("", text)) & english_words()}


def reply_to(session, line):
    """A refusal may quote what was typed."""
    outcome = evenings.play(session, line)
    if isinstance(outcome, Refused):
        typed = str(outcome.refusal.details.get("text", ""))
        return [outcome.message.replace(typed, "") if typed else outcome.message]
    return list(map(str, outcome.lines)) if isinstance(outcome, Done | Answered) else []


def panes(state):
    table, view = TableViews()(state), players_view(state)
    ids = {creature.label: creature.id for creature in state.creatures.values()}
    yield from (span.text for row in (*table.party, *table.others) for span in row.badges)
    yield from (line.text for line in table.notes)
    for creature in state.creatures.values():
        yield from (line.text for line in sheet_lines(state, creature))
    for figure in view.figures:
        yield from (line.text for line in public_sheet(state, figure, ids[figure.name]))


def afterwards(history):
    for number in range(1, len(history) + 1):
        yield line_of_entry(history, number)
        yield from map(str, tell_entry(history, number))
    for step in history.steps():
        yield from map(str, tell_players(step).lines)
    for document in (gm_document, players_document):
        yield from as_text(document("", history)).splitlines()


def shown_in(session, random, lines, length):
    for count in range(length):
        line = random.choice(lines).format_map(evenings.Words(random, session.state))
        if count % 15 == 14:
            number = len(session.history) - random.randrange(3)
            line = random.choice(["undo", f"amend {number} cancel", f"amend {number} {line}"])
        yield from reply_to(session, line)
        if count % 10 == 0:
            yield from panes(session.state)
    yield from afterwards(session.history)


def test_the_search_finds_english():
    assert in_english(["jaws má dosah 1", "› attack Morven Brok", "Vlk: tlama"]).keys() == {"jaws", "attack"}


@pytest.mark.parametrize("seed", range(3))
def test_an_evening(tmp_path, seed):
    language.use("cs")
    with dungeon_session(tmp_path / "večer.toml", seed) as session:
        texts = list(shown_in(session, Random(seed), (*evenings.LINES, *MISTYPED), 200))
        recap = recap_of(session)
    assert in_english([*texts, *(line.text for line in recap.public)]) == {}


def test_whatever_is_looked_up():
    language.use("cs")
    session = Game("house", "add Mira").session
    names = {row.cs for chart in CHARTS.values() for row in RULEBOOK[chart].values() if row.cs}
    names |= {name for chart in CHARTS for name in spellings(chart)[1:2]}
    assert in_english(text for name in sorted(names) for text in reply_to(session, f"najdi {name}")) == {}


@pytest.mark.parametrize("rules", ["basic", "extended", "house", "tactical"])
def test_a_fight_with_built_in_monsters(rules):
    language.use("cs")
    random = Random(rules)
    foes = [f'add "{sheet.cs}"' for sheet in random.sample(list(RULEBOOK[MONSTERS].values()), 5)]
    game = Game(
        rules, "add Vorok, Lira, Mira", *foes, "map 6 5", "place party b3", "place enemies e3", "fight"
    )
    lines = (*fights.LINES, *MISTYPED, *["auto", "plan", "working"] * 3)
    assert in_english(shown_in(game.session, random, lines, 150)) == {}
