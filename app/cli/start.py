"""`drd` alone: the start screen, and the program that is chosen on it."""

from importlib import import_module

from app.cli.demo import demo_session, dungeon_session
from app.cli.play import play, require_terminal
from app.console.start import StartApp
from app.session import recent
from app.session.opening import next_evening
from app.session.session import Session
from app.session.setup import Setup
from app.text import language


def start() -> None:
    require_terminal()
    while (choice := StartApp().run_to_end()) and choice.what == "other language":
        language.use(language.either("cs", "en"))
    if choice is None:
        return
    if choice.what == "demo":
        play(demo_session(recent.new_session_path("demo")))
    elif choice.what == "dungeon":
        play(dungeon_session(recent.new_session_path("demo")))
    elif choice.what == "review":
        import_module("app.cli.review").review(choice.path)
    elif choice.path and choice.follows:
        play(Session.open(choice.path, next_evening(Setup(), choice.follows, choice.path)))
    else:
        play(Session.open(choice.path or recent.new_session_path("session"), Setup(choice.rules)))
