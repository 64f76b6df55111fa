"""What the command line needs of the game. It is imported only then, since that takes most of a second."""

import sys

from saves import collector


def load_the_game() -> None:
    with collector.paused():
        from app import subjects

        subjects.load()
    collector.pass_over()


def in_words(error: Exception) -> str:
    """Say what the error being handled is: a refusal, or a crash and where it is logged."""
    load_the_game()
    from app.crashes import report_crash
    from app.text.glossary import explain
    from content.rulebook import RULEBOOK
    from engine.core.refusal import Refusal
    from engine.core.spelling import printable
    from engine.core.state import State

    if not isinstance(error, Refusal):
        error = Refusal("command.crashed", path=str(report_crash(str(sys.argv))))
    return printable(explain(State(book=RULEBOOK), error))
