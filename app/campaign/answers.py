"""`recap` and `find` where there is no console."""

import sys
from collections.abc import Callable

import click

from app.campaign.finding import MOST_FINDS, Search
from app.campaign.recap import Recap, recap_of
from app.commands.requests import Answered, Done
from app.session.session import Session
from app.text.glossary import explain
from app.text.language import _
from app.text.lines import Line, Span, heading, text_line
from engine.campaign.record import ShowPage
from engine.core.spelling import printable
from saves.chain import chain_of


def show_to_players(session: Session, recap: Recap) -> Done | Answered:
    if not recap.public:
        return Answered([text_line(recap.notice, "warning")])
    return session.perform(ShowPage(recap.title, tuple(line.text for line in recap.public)), "recap show")


def recap_lines(recap: Recap, secret: bool) -> list[Line]:
    return ([text_line(recap.notice, "warning")] if recap.notice else []) + (
        recap.secret if secret else recap.public
    )


def recap(session: Session, secret: bool, shown: bool) -> Done | Answered:
    told = recap_of(session)
    return (
        show_to_players(session, told)
        if shown
        else Answered([heading(told.title), *recap_lines(told, secret)])
    )


def outcome_of_search(count: int) -> str:
    if count >= MOST_FINDS:
        return _("These are the latest {n}. More words narrow it.").format(n=MOST_FINDS)
    return "" if count else _("Nothing matches.")


def find(session: Session, text: str) -> Answered:
    chain, found, notices = chain_of(session.evening), [], []
    search, hidden = Search(session.state, text).through(chain), not sys.stderr.isatty()
    with click.progressbar(search, len(chain.evenings) + 1, file=sys.stderr, hidden=hidden) as progress:
        for step in progress:
            found += step.found
            notices += [printable(explain(session.state, step.fault))] if step.fault else []
    lines = [Line((Span(f"{each.place}: ", "dim"), Span(each.text))) for each in found]
    remarks = filter(None, [outcome_of_search(len(found)), *notices])
    return Answered([*lines, *(text_line(remark, "warning") for remark in remarks)])


ANSWERS: dict[str, Callable[..., Done | Answered]] = {"recap": recap, "find": find}
