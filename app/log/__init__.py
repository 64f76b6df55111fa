"""The GM's log: events told as lines of styled text, a subject to an `of_` module."""

from app.discovery import import_subjects

import_subjects(__name__, "of_")
