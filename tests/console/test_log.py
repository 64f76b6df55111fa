from app.log.blocks import EntryBlocks
from tests.support import Game


def test_what_is_undone_or_amended_is_struck_through():
    game = Game("basic", "add Vorok")
    blocks = EntryBlocks(game.session.history)
    script = [
        ("hurt Vorok 1", []),
        ("hurt Vorok 2", []),
        ("undo", [3]),
        ("redo", []),
        ("amend 2 cancel", [2, 3]),  # the correction tells entry 3 anew
        ("undo", []),
        ("undo", [3]),
        ("note on", [3]),
    ]
    for line, struck in script:
        outcome = game.session.submit(line)
        if getattr(outcome, "otherwise", None):
            outcome.otherwise.serve(game.session, line)
        assert [blocks[i].number for i in range(len(blocks)) if blocks[i].struck] == struck, line
