"""What the GM's panes show, as plain values. Each `of_` module adds a subject's part of the sheet."""

from app.discovery import import_subjects

import_subjects(__name__, "of_")
