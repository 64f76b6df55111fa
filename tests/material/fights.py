"""The three fights of the GM's own adventure, each as its first round begins."""

from tests.material import HERE, own_game

_LAPKA = "viability 2 attack 5 damage 0 defence 4 morale 6 xp 30 with šavle"
_HEJTMAN = "viability 4 attack 7 damage 1 defence 5 morale 9 xp 120 with meč"


def wolves(seed=1):
    """At night, under the basic rules, with real dice."""
    return own_game("basic", "add Vlk x5", "dice party real", "fight dice 5 2", seed=seed)


def guardroom(seed=1):
    foes = f"add Lapka x3 {_LAPKA}", f"add Kroupa {_HEJTMAN}"
    places = "map 14 8", "place party c4 east", "place enemies h4 west"
    return own_game("house", *foes, *places, "fight", seed=seed)


def boss(folder, seed=1):
    """With real dice. `folder` takes the necromancer's stat block, which is cut from the adventure."""
    text = (HERE / "barrow.md").read_text(encoding="utf-8")
    block = folder / "morven.txt"
    block.write_text("Morven" + text.split("Morven, nekromant")[1].split("\n\n")[0], encoding="utf-8")
    foes = f"import {block}", "add Morven", "add Zombie x3", "add Zlobr"
    places = "map 16 8", "place party c4 east", "place enemies i4 west", "place Morven n4 west"
    return own_game("house", *foes, *places, "dice party real", "fight dice 5 2", seed=seed)
