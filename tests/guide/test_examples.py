"""The guide's examples go as it says, in both languages, typed into the console."""

import re

import pytest

from app.cli.demo import dungeon_session
from app.commands.grammar import tokenize
from app.commands.verb_table import verb_for
from app.session.session import Session
from app.session.setup import Setup
from app.session.state_json import state_json
from app.text import language
from engine.core.spelling import fold
from tests.console.driving import console
from tests.guide.reading import GUIDE, PAGES, Reader, examples, tokens


class Table:
    """The state's JSON. A creature is found by the start of its English or its Czech name."""

    def __init__(self, session):
        self.json = state_json(session.state, 0)

    def all(self, *names):
        return [each for each in self.json["creatures"] if each["name"].startswith(names)]

    def __call__(self, *names):
        (creature,) = self.all(*names)
        return creature

    def has(self, condition, *names):
        return condition in self(*names)["conditions"]

    @property
    def room(self):
        return self.json["dungeon"]["room"]


THUG, GOBLIN = ("Thug 1", "Rváč 1"), ("Goblin 1", "Skřet 1")
# What holds after an example, by the English one's first line.
OUTCOMES = {
    "1-first-evening": {
        "light Jitka": lambda t: t.has("torch", "Jitka"),
        "go 2": lambda t: t.room == 2,
        "attack Jitka Goblin 1 dice 5 2": lambda t: t(*GOBLIN)["hp"] < t(*GOBLIN)["max_hp"],
        "finish": lambda t: t("Hrubec")["xp"] > 0 and not t.json["round"],
        "hurt Hrubec 99": lambda t: t("Hrubec")["status"] == "dead",
        "undo": lambda t: t("Hrubec")["status"] == "up",
    },
    "2-group": {
        "Borek Kamenný": lambda t: (t("Borek")["hp"], t("Borek")["coins"]) == (28, 1200),
        "edit Zora max mana 20": lambda t: t("Zora")["max_mana"] == 20,
        "give party 2 torches": lambda t: [each["items"]["torch"] for each in t.all("")] == [5, 2],
        "sell Borek 2 garnets": lambda t: t("Borek")["coins"] == 1200 + 6000,
        "give purse 20 zl from Borek": lambda t: t.json["purse"]["coins"] == 2000,
        'effect "wand of frost" 2k6, 5 charges': lambda t: 5 in [x["charges"] for x in t("Zora")["things"]],
        "train Borek for 0": lambda t: (t("Borek")["level"], t("Borek")["coins"]) == (4, 5200),
        "Bog lurker": lambda t: t("Bog lurker", "Bahňák")["attack"] == 4,
    },
    "3-adventure": {
        "add Smith Ondra": lambda t: t("Smith", "Kovář")["side"] == "neutral",
        "buy Jitka rope": lambda t: t("Jitka")["coins"] == 500 - 300,
        "camp dice 1 2 3": lambda t: (
            [t.has("surprised", name) for name in ("Jitka", "Hrubec")] == [False, True]
        ),
        "accept": lambda t: len(t.all("Wolf", "Vlk")) == 2,
        "go 2": lambda t: t.room == 2,
        "loot Hrubec": lambda t: {"brass key", "mosazný klíč"} & set(t("Hrubec")["items"]),
        "go 3": lambda t: t.json["dungeon"]["doors"]["k3"] == "open",
        "side Kuba follower": lambda t: t("Kuba")["side"] == "party",
    },
    "4-fight": {
        "attack Jitka Goblin 3 with silver arrow -2 dice 1 5": lambda t: (
            t("Jitka")["items"]["silver arrow"] == 4
        ),
        "equip Šimek sling drop": lambda t: t("Šimek")["weapon"] == "sling",
        "finish": lambda t: t("Hrubec")["xp"] > 0 and not t.all("Goblin", "Skřet"),
        "rules basic": lambda t: t.json["rules"] == "basic",
    },
    "5-improvising": {
        "check Hrubec dex 7 else k6 and prone dice 1 4": lambda t: t("Hrubec")["hp"] == 31 - 4,
        "contest Jitka Thug 1 dex then prone dice 9 1": lambda t: t.has("prone", *THUG),
        "trap Radana con 6 -/asleep 2 shifts dice 1": lambda t: t.has("asleep", "Radana"),
        "grapple Hrubec Thug 1 dice 10 1": lambda t: t.has("grappled", *THUG),
        "tie Jitka Thug 1": lambda t: t.has("prisoner", *THUG),
        "climb Jitka 6 dice 1": lambda t: t("Jitka")["hp"] < 20,
        "ignite f4": lambda t: t("Thug 2", "Rváč 2")["hp"] < 30,
        "parley Orc": lambda t: t("Orc", "Ork")["side"] == "neutral",
        "Hrubec -3": lambda t: t("Hrubec")["hp"] == 31 - 4 - 3,
        "give 5 zl to Jitka": lambda t: t("Jitka")["coins"] == 500,
        "wait until morning": lambda t: t.json["clock"] == 30 * 3600,
    },
    "6-screens": {
        "add Wolf hidden": lambda t: t("Wolf", "Vlk")["hidden"],
        "reveal Wolf": lambda t: not t("Wolf", "Vlk")["hidden"],
    },
    "7-campaign": {
        "away Jitka": lambda t: t("Jitka")["away"],
        "dismiss Ferryman": lambda t: not t.all("Ferryman", "Převozník"),
        "add Ferryman": lambda t: t("Ferryman", "Převozník")["hp"] == 8 - 3,
    },
    "8-looking-back": {"amend 7 cancel": lambda t: t("Hrubec")["hp"] == 31 - 4},
    "9-trouble": {
        "edit Hrubec hp 12": lambda t: t("Hrubec")["hp"] == 12,
        "undo": lambda t: t("Hrubec")["hp"] == 31,
    },
}
DIALOGS = {
    "forecast": "Forecast",
    "seats": "SeatsPage",
    "recap": "RecapPage",
    "find smith": "Finds",
    "summary": "Summaries",
    "amend 6 hurt Hrubec 4": "Amendment",
    "amend 7 cancel": "Amendment",
}


def session_for(page, path):
    return Session.open(path, Setup("house", 1)) if page == "2-group" else dungeon_session(path, seed=1)


@pytest.mark.parametrize("name", language.LANGUAGES)
@pytest.mark.parametrize("page", PAGES)
async def test_a_page_goes_as_it_says(page, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    language.use(name)
    outcomes = dict(OUTCOMES.get(page, {}))
    with session_for(page, tmp_path / "evening.toml") as session:
        async with console(session) as gm:
            reader = Reader(gm, monkeypatch)
            for (kind, text), (_kind, english) in zip(
                examples(page, name), examples(page, "en"), strict=True
            ):
                opened = await reader.follow(kind, text)
                assert reader.refusals == [], text
                assert opened == ("Paste" if kind == "text" else DIALOGS.get(english, "")), text
                assert not reader.dialog, text
                holds = outcomes.pop(english.splitlines()[0], None)
                assert not holds or holds(Table(session)), text
    assert outcomes == {}


def outline(page, name):
    """Its headings by level, and between them its examples, tables and lists with their numbers of rows."""
    kept = ("heading_open", "fence", "tr_open", "list_item_open")
    return [(t.tag, t.info, t.content.count("\n")) for t in tokens(page, name) if t.type in kept]


def test_both_languages_have_the_same_nine_pages():
    assert len(PAGES) == 9
    assert sorted(page.stem for page in (GUIDE / "cs").glob("*.md")) == PAGES


@pytest.mark.parametrize("page", PAGES)
def test_the_two_versions_keep_in_step(page):
    assert outline(page, "cs") == outline(page, "en")


@pytest.mark.parametrize("page", PAGES)
def test_czech_examples_have_czech_verbs(page):
    typed = [text for kind, text in examples(page, "cs") if kind == "line"]
    typed += re.findall(r"(?<!`)`(\w[^`\n]+)`", (GUIDE / "cs" / f"{page}.md").read_text("utf-8"))
    verbs = [(word, verb_for(word)) for word in (tokenize(text)[0].word for text in typed)]
    assert typed
    assert [word for word, verb in verbs if verb and word == verb.name != fold(verb.word.said.czech)] == []
