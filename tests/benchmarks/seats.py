"""`python -m tests.benchmarks.seats`: the console with 8 seats and a television, and with none, in tmux."""

import json
import os
import re
import select
import socket
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from app.seats.links import TABLE, Links
from app.session.session import Session
from tests.benchmarks.console import DRD, report
from tests.benchmarks.probe import probe
from tests.benchmarks.sessions import write_session
from tests.terminal import ROOT

ENTRIES, SEATS, PRESSES = 2_000, 8, 25


def write_save(path):
    """The usual session, with a party of eight.

    Returns each character's token, the table's, and the entries.
    """
    write_session(path, ENTRIES, 12)
    with Session.open(path) as session:

        def party():
            return [c.label for c in session.state.creatures.values() if c.side == "party"]

        session.submit("end")
        for name in ("Adam", "Bela", "Cyril", "Dana", "Emil", "Filip", "Gita")[: SEATS - len(party())]:
            session.submit(f"create {name} human warrior")
        for line in ("heal all 99", "give Vorok 999 zl", "fight"):
            session.submit(line)
        links = Links(session)
        assert len(party()) == SEATS
        return {name: links.token(name) for name in party()}, links.token(TABLE), len(session.history)


class Phone:
    def __init__(self, port, token, language):
        self.token, self.stream = token, socket.create_connection(("127.0.0.1", port))
        self.stream.sendall(f"GET /{token}/events?lang={language} HTTP/1.1\r\nHost: drd\r\n\r\n".encode())

    def tap(self, port, line):
        """Returns when it was sent, and its connection."""
        body, connection = json.dumps({"line": line}), socket.create_connection(("127.0.0.1", port))
        head = f"POST /{self.token}/command HTTP/1.1\r\nHost: drd\r\nContent-Length: {len(body)}\r\n\r\n"
        since = time.perf_counter()
        connection.sendall((head + body).encode())
        return since, connection


def drain(phones, quiet=0.2):
    while ready := select.select([phone.stream for phone in phones], [], [], quiet)[0]:
        for stream in ready:
            assert stream.recv(1 << 20)


def until_all_hear(phones, since):
    """The seconds until each has been sent a new log."""
    heard = {phone.stream: b"" for phone in phones}
    while waiting := [stream for stream, said in heard.items() if not re.search(rb'"log".*\n\n', said)]:
        ready = select.select(waiting, [], [], 20)[0]
        assert ready, "a seat was never told"
        for stream in ready:
            heard[stream] += stream.recv(1 << 20)
    return time.perf_counter() - since


def main():
    with tempfile.TemporaryDirectory() as folder, probe() as served, probe() as alone:
        saves = Path(folder, "served.toml"), Path(folder, "alone.toml")
        tokens, table, entry = write_save(saves[0])
        saves[1].write_bytes(saves[0].read_bytes())
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        served.start([*DRD, "play", saves[0], "--serve", f"127.0.0.1:{port}"], "☎")
        alone.start([*DRD, "play", saves[1]], "Borin")
        phones = {
            name: Phone(port, token, ("cs", "en")[n % 2]) for n, (name, token) in enumerate(tokens.items())
        }
        phones[TABLE] = Phone(port, table, "cs")
        times = {served: [], alone: [], "tap": [], "table": []}
        for _press in range(PRESSES):
            for screen in (served, alone):
                drain(phones.values())
                screen.type("attack Vorok Ork 1 force")
                times[screen].append(screen.press("Enter", f"{entry + 1} "))
                screen.press("C-z", f"{entry + 2} ")
            drain(phones.values())
            since, connection = phones["Vorok"].tap(port, "attack Ork 1")
            others = [phone for name, phone in phones.items() if name not in ("Vorok", TABLE)]
            times["tap"].append(until_all_hear(others, since))
            times["table"].append(until_all_hear([phones[TABLE]], since))
            connection.close()
            served.settle()
            alone.type("attack Vorok Ork 1 force")
            alone.press("Enter", f"{entry + 3} ")
            for screen in (served, alone):
                screen.press("C-z", f"{entry + 4} ")
            entry += 4
        print("| Measure | drd | Enter to paint with no seats | Ratio | Target |\n|---|---|---|---|---|")
        report(
            f"Enter to paint, {SEATS} seats and a television connected",
            median(times[served]),
            median(times[alone]),
            1.2,
        )
        report("A seat's attack reaches all the others", median(times["tap"]), median(times[alone]), 2)
        report("Its first beat reaches the television", median(times["table"]), median(times[alone]), 4)
        print("Load average:", *(f"{load:.1f}" for load in os.getloadavg()), file=sys.stderr)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_DATA_HOME=home, XDG_STATE_HOME=home, XDG_CACHE_HOME=home, LC_ALL="C.UTF-8")
        os.environ.update(PYTHONPATH=str(ROOT))
        main()
