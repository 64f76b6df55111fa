"""Stat blocks, tables and CSV as monsters. What is not understood is kept as a note, with a remark.

text → `cells` → `entries` (labelled or loose) → `blocks` (one creature each; `columns`) → `sheets`
"""
