"""Long sessions to measure: fights of ten rounds, in which everybody attacks and the hurt are healed."""

from itertools import cycle

from app.commands.requests import Done
from app.session.session import Session
from tests.support import Game


def _evening(game):
    while True:
        yield from ("heal all 999 force", "clear all bleeding", "fight")
        for _round in range(10):
            creatures = list(game.state.creatures.values())
            for creature, foe in zip(creatures, cycle(reversed(creatures[:12])), strict=False):
                yield f'attack "{creature.label}" "{foe.label}"'
            yield from ("heal all 9 force", "round")
        yield "end"


def write_session(path, entries, creatures):
    """It ends in a fight, with everybody up."""
    game = Game("house", "add party", f"add Ork x{creatures - 6}", "edit all max hp 900")
    lines = _evening(game)
    while len(game.session.history) < entries - 3:
        game.session.submit(next(lines))
    for line in ("end", "heal all 999 force", "fight", "note ready"):
        if len(game.session.history) < entries:
            assert isinstance(game.session.submit(line), Done) or line == "end"
    Session.create(path, game.session.header, game.session.history.entries).close()
