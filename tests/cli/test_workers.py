"""The processes for long sums, with nothing that only one system has."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from app.subjects.odds.worker import Declined, Worker
from tests.cli import jobs
from tests.terminal import ROOT


@pytest.fixture
def worker():
    with closing(Worker()) as worker:
        yield worker


def test_any_bytes_come_back_whatever_the_job_prints(worker):
    data = bytes(range(256)) * 4_000 + b"\r\n\x1a"
    assert worker.begin(jobs.echo, data).result(60) == data


def test_a_later_job_takes_over(worker):
    endless = worker.begin(jobs.for_ever)
    assert worker.begin(jobs.echo, 1).result(60) == 1
    assert endless.result(0) is None


def test_a_process_that_dies_leaves_nobody_waiting(worker):
    assert worker.begin(jobs.die).result(60) is None
    assert worker.gone
    assert worker.begin(jobs.echo, 1).result(0) is None


def test_a_job_that_cannot_be_sent_is_declined_and_the_next_is_done(worker):
    declined = worker.begin(jobs.echo, lambda: 1).result(60)
    assert isinstance(declined, Declined)
    assert "pickle" in Path(declined.details["path"]).read_text("utf-8")
    assert worker.begin(jobs.echo, 2).result(60) == 2


def test_a_program_that_never_closes_its_worker_still_ends():
    script = "from app.subjects.odds.worker import Worker; from tests.cli import jobs\n"
    script += "worker = Worker(); print(worker.begin(jobs.echo, 7).result()); worker.begin(jobs.for_ever)"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, timeout=60)
    assert (done.returncode, done.stdout.strip(), done.stderr) == (0, b"7", b"")
