"""`drd` alone: the start screen, and the program that is chosen on it. The game is loaded only then."""

from importlib import import_module

from app import recent
from app.cli.game import load_the_game
from app.cli.options import require_terminal
from app.console.start import Start, StartApp
from app.text import language


def start() -> None:
    require_terminal()
    while (choice := StartApp().run_to_end()) and choice.what == "other language":
        language.use(language.either("cs", "en"))
    if choice:
        _go_on(choice)


def _go_on(choice: Start) -> None:
    load_the_game()
    from app.cli.demo import demo_session, dungeon_session
    from app.cli.play import play
    from app.session.opening import next_evening
    from app.session.session import Session
    from app.session.setup import Setup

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
