"""`drd` alone: the start screen, and the program that is chosen on it. The game is loaded only then."""

from importlib import import_module
from typing import TYPE_CHECKING

from app import recent
from app.cli.game import load_the_game
from app.cli.options import require_terminal
from app.console.start import Start, StartApp
from app.text import language

if TYPE_CHECKING:
    from socket import socket


def start(listener: "socket | None") -> None:
    require_terminal()
    while (choice := StartApp().run_to_end()) and choice.what == "other language":
        language.use(language.either("cs", "en"))
    if choice:
        _go_on(choice, listener)


def _go_on(choice: Start, listener: "socket | None") -> None:
    load_the_game()
    from app.cli.demo import demo_session, dungeon_session
    from app.cli.play import play
    from app.session.opening import next_evening
    from app.session.session import Session
    from app.session.setup import Setup

    if choice.what == "review":
        import_module("app.cli.review").review(choice.path)
        return
    if choice.what == "demo":
        session = demo_session(recent.new_session_path("demo"))
    elif choice.what == "dungeon":
        session = dungeon_session(recent.new_session_path("demo"))
    elif choice.path and choice.follows:
        session = Session.open(choice.path, next_evening(Setup(), choice.follows, choice.path))
    else:
        session = Session.open(
            choice.path or recent.new_session_path(language.either("session", "hra")), Setup(choice.rules)
        )
    play(session, listener)
