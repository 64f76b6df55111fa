"""A campaign that was serving offers to serve again, in a real terminal."""

import re
import shutil
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.terminal import DRD, terminal

pytestmark = pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
OFFER = "^L serves again"


def opens(link):
    try:
        with build_opener(ProxyHandler({})).open(link) as page:
            return page.status == 200
    except URLError:
        return False


def shown_link(gm):
    gm.wait_for("☎")
    gm.enter("seats")
    link = re.search(r"http://127\.0\.0\.1:\d+/[\w-]+", gm.wait_for("http://"))[0]
    gm.press("Escape")
    return link


def leave(gm):
    gm.press("C-q")
    gm.wait_for_the_end()


def test_one_key_brings_the_bookmarks_back_and_another_ends_the_offer():
    with terminal(*DRD, "demo", "--serve", "127.0.0.1:0") as gm:
        bookmark = shown_link(gm)
        assert opens(bookmark)
        leave(gm)
    with terminal(*DRD) as gm:
        gm.wait_for("Resume demo")
        gm.press("Enter")
        gm.wait_for(OFFER)
        assert not opens(bookmark)
        gm.press("C-l")
        assert OFFER not in gm.wait_for("are being served") and opens(bookmark)
        leave(gm)
    with terminal(*DRD) as gm:
        gm.wait_for("Resume demo")
        gm.press("Enter")
        gm.wait_for(OFFER)
        gm.press("C-n")
        gm.wait_for("no longer served")
        leave(gm)
    with terminal(*DRD) as gm:
        gm.wait_for("Resume demo")
        gm.press("Enter")
        gm.wait_for("Hrubec")
        gm.enter("seats yes")
        gm.wait_for("No player's command is waiting")
        assert not opens(bookmark)


def test_the_start_screen_takes_serve():
    with terminal(*DRD, "--serve", "127.0.0.1:0") as gm:
        gm.wait_for("Demo dungeon")
        gm.press("Enter")
        assert opens(shown_link(gm))
