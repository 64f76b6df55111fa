"""The running log and the list of choices say who does what, in words that a newcomer can read."""

from app.console.choice_list import ChoiceList
from app.log.entries import tell_entry
from app.log.played import joined
from app.text.lines import Line, Span
from tests.support import Game


def test_a_joined_line_names_its_actor_again_after_somebody_else():
    boss, ogre = Span("Morven", "enemy"), Span("Ogre", "enemy")
    said = [(boss, ": holds"), (ogre, ": holds"), (boss, ": sidestep"), (boss, " → Vorok")]
    lines = [Line((who, Span(words))) for who, words in said]
    assert joined(lines, boss).text == "Morven: holds · Ogre: holds · Morven: sidestep · → Vorok"


def test_finish_does_not_offer_the_experience_that_it_shares():
    history = Game("basic", "add Vorok", "add Ork", "fight", "hurt Ork 99", "finish").session.history
    assert "are waiting" not in " ".join(line.text for line in tell_entry(history, len(history)))


def choices(game, name):
    listed = ChoiceList(game.session.history, game.creature(name).id)
    return [listed.words(course).spans[0].text for course in listed.courses]


def test_a_weapon_goes_by_its_own_name_and_none_is_bare_hands():
    game = Game("basic", "add Vorok", "add Ork", 'give Vorok battle axe +3 "Biter"', "equip Vorok Biter")
    game.do("add Bodo", "drop Bodo dagger", "fight dice 6 1")
    assert choices(game, "Vorok")[0] == "Biter → Ork"
    assert "bare hands → Ork" in choices(game, "Bodo")


def test_only_somebody_who_is_held_can_be_let_go():
    game = Game("basic", "add Vorok", "add Ork x2", "set Ork 2 bound", "fight dice 6 1")
    listed = ChoiceList(game.session.history, game.creature("Vorok").id)
    listed.at = next(n for n, course in enumerate(listed.courses) if course.means.kind == "stunt")
    offered = set()
    for _ in range(12):
        listed.change_way(1)
        offered.add(listed.words(listed.highlighted).spans[0].text)
    assert {text for text in offered if text.startswith("release")} == {"release → Ork 2"}
