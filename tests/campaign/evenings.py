"""Evenings on disk, each played by `drd run`."""

import json

from click.testing import CliRunner

from app.cli import drd
from tests.support import CAST


def drd_(*arguments, lines=()):
    return CliRunner().invoke(drd, [*map(str, arguments)], input="\n".join(lines))


def play(path, *lines, after=None):
    """The last line's reply. All must be accepted."""
    start = ("--from", after) if after else () if path.exists() else ("--load", CAST, "--rules", "basic")
    result = drd_("run", path, "--json", "--seed", 1, *start, lines=lines or ["secrets"])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout.splitlines()[-1]) | {"notices": result.stderr}


def creatures(reply):
    return {creature["name"]: creature for creature in reply["state"]["creatures"]}


def campaign(folder, *evenings):
    paths = [folder / f"evening-{n}.toml" for n in range(1, len(evenings) + 1)]
    for after, path, lines in zip([None, *paths], paths, evenings, strict=False):
        play(path, *lines, after=after)
    return paths
