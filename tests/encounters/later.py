"""A later session, which has what the data folder holds."""

from content.folder import news, read_folder
from engine.core.ruleset import Record
from tests.support import Game


def later_game(*lines):
    game, folder = Game("basic"), read_folder()
    assert folder.faults == []
    game.session.perform(Record(tuple(news(folder, game.state))), "folder")
    game.do(*lines)
    return game
