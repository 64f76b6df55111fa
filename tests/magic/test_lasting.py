"""What lasts: locks with times of their own, and the numbers of one who wears a ring or has shrunk."""

from tests.fights import table


def test_each_magic_lock_has_its_own_timer():
    game = table(
        "basic", "Mira", "edit Mira mana 40", "cast Mira lock force dice 1 9", "cast Mira lock force dice 1 3"
    )
    assert [effect.left for effect in game.state.effects] == [9 * 600, 3 * 600]
    game.do("cast Mira knock force dice 1")
    assert [effect.left for effect in game.state.effects] == [9 * 600]


def numbers(game):
    return game["Vorok"]["attack_now"], game["Vorok"]["defence_now"]


def test_the_ring_shrinking_and_metamorphosis_are_among_the_numbers():
    """Vorok has attack 10 and defence 5, and an orc 5 and 3."""
    ring = table("basic", "Vorok", "use Vorok ring of Prince D'Ragula force")
    small = table("basic", "Vorok", "give Vorok shrinking", "use Vorok shrinking half")
    changed = table("basic", "Vorok, Ork", "give Vorok metamorphosis", "use Vorok metamorphosis Ork")
    assert list(map(numbers, (ring, small, changed))) == [(10 + 1, 5 + 1), (10 // 2, 5 + 1), (5, 3)]
