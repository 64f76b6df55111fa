"""Seeded fights of up to six against twenty, for the screens that nobody can scroll."""

from random import Random

from app.audience.log import tell_step

PARTY = ("Vorok", "Lira", "Mira", "Bodo", "Borin", "Hrubec")
KINDS = ("goblin", "orc", "wolf", "skeleton", "zombie", "giant rat")
LONG_TEXT = " ".join(f"w{n:03}" for n in range(400)) + "."
"""2,000 characters, in which every word is different."""


def opening(seed, party, foes, on_a_map):
    random, kinds = Random(seed), KINDS[: 1 + foes // 4]
    lines = [f"add {', '.join(PARTY[: min(party, 5)])}", *["create Hrubec human warrior"] * (party > 5)]
    lines += [f"add {kind} x{len(range(n, foes, len(kinds)))}" for n, kind in enumerate(kinds)]
    if on_a_map:
        lines += ["map 20 12", "place party c6", f"place enemies h{random.randint(4, 8)}"]
    return [*lines, "fight"]


def outcomes(session):
    """What the last command came to, as the players' log has it."""
    lines = tell_step(session.history.steps()[-1]).lines
    return [line.text for line in lines if line.kind != "detail"]


def squeezed(text):
    return "".join(text.split())
