"""The players' summaries agree with the GM's in every figure that they show."""

import re
from random import Random

import pytest

from app.campaign.recap import players_story
from app.export.document import gm_document
from app.export.for_players import players_document
from tests.summaries.test_summary import rows
from tests.support import Game

PARTY = ("Vorok", "Lira", "Mira")
LINES = [
    *["auto", "auto", "auto enemies", "next", "attack {a} {b} force", "attack {a} {b} flat force"],
    *["hurt {a} k6", "heal {a} k6", "hurt {a} 3 shadow", "set {a} burning", "set {a} bleeding", "undo"],
    *["edit {a} hp 9", "use {a} healing potion force", "secret heal {a} 2", "cast Mira blue bolts {b} force"],
]


def evening(rules, seed):
    random, game = Random(seed), Game(rules, "add " + ", ".join(PARTY), seed=seed)
    for foes in ("Ork x2", "Vlk x2"):
        for line in (
            f"add {foes}",
            "fight",
            *random.choices(LINES, k=8),
            "auto all",
            "finish",
            "sleep force",
        ):
            names = [f'"{c.label}"' for c in game.state.creatures.values()]
            game.session.submit(line.format(a=random.choice(names), b=random.choice(names)))
    return game.session.history


def summaries(document):
    return [*(section.summary for section in document.sections if section.summary), document.summary]


def falls(summary):
    """Who felled whom, whether to death, and in which round."""
    texts = (line.text for line in summary.falls)
    return [(text.partition(":")[0], ": dead" in text, re.findall(r"round \d+", text)) for text in texts]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", ["basic", "extended", "house", "tactical"])
def test_every_figure_agrees(rules, seed):
    history = evening(rules, seed)
    pairs = zip(summaries(gm_document("x", history)), summaries(players_document("x", history)), strict=True)
    for gm, players in pairs:
        assert falls(players) == falls(gm)
        assert re.findall(r"\d+ rounds?", players.facts) == re.findall(r"\d+ rounds?", gm.facts)
        theirs = rows(players.deeds)
        for name, figures in rows(gm.deeds).items():
            for column in ("Hits", "Felled", "Taken", "Healed"):
                closed = column in ("Taken", "Healed") and name not in PARTY
                assert theirs.get(name, {}).get(column, "·") == ("·" if closed else figures.get(column, "·"))
        captions = [{lane.name.text: lane.caption for lane in s.chart.lanes} for s in (gm, players)]
        assert [captions[1].get(name) for name in PARTY] == [captions[0].get(name) for name in PARTY]
    assert falls(players)


def test_falls_keep_their_rounds_and_damage_is_not_net_of_healing():
    game = Game("basic", "add Vorok", "add Krysa x3 hp 1 attack 9 defence -9", "hurt Vorok 5", "heal Vorok 3")
    game.do("edit Vorok max hp 500", "edit Vorok hp 400", "rules morale-losses=0", "fight", "auto all")
    encounter, whole = summaries(players_document("x", game.session.history))
    assert [rounds for _who, _dead, rounds in falls(encounter)] == [["round 1"], ["round 2"], ["round 3"]]
    assert rows(whole.deeds)["Vorok"]["Taken"] == str(5 + 400 - game["Vorok"]["hp"])
    assert rows(whole.deeds)["Vorok"]["Healed"] == "3"


def test_the_recap_counts_a_foe_that_came_round_again():
    game = Game("basic", "add Vorok", "add Ork", "fight dice 6 1", "hurt Ork 17 shadow", "end")
    assert game["Ork"]["status"] == "up"
    assert "Fight: Ork (1 round, 1 beaten)" in [line.text for line in players_story(game.session.history)]
