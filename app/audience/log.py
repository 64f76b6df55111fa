"""The public log. It holds the commands in effect, so whatever is undone or amended leaves nothing."""

from itertools import takewhile

from app.log.blocks import Block
from app.log.public_story import Told, tell_publicly
from engine.core.history import History, Step


def tell_step(step: Step) -> Told:
    """Each line that it played is told by itself, so one that is secret hides no other."""
    told = [tell_publicly(part.before, part.events, part.after) for _mark, part in step.parts()]
    return Told(
        tuple(line for each in told for line in each.lines),
        next((each.throws for each in reversed(told) if each.throws), ()),
        tuple(deed for each in told for deed in each.deeds),
    )


class PublicLog:
    """For a screen that follows a history: each command is told once."""

    def __init__(self) -> None:
        self._told: list[tuple[Step, Told]] = []

    def follow(self, history: History) -> None:
        steps = history.steps()
        pairs = zip(self._told, steps, strict=False)
        kept = sum(1 for _ in takewhile(lambda pair: pair[0][0] is pair[1], pairs))
        self._told[kept:] = [(step, tell_step(step)) for step in steps[kept:]]

    @property
    def blocks(self) -> tuple[Block, ...]:
        """Without numbers, in which a secret would leave a gap."""
        return tuple(Block(told.lines) for _, told in self._told if told.lines)

    @property
    def last_roll(self) -> Told:
        """The latest command in which public dice fell."""
        return next((told for _, told in reversed(self._told) if told.throws), Told())
