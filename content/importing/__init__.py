"""Stat blocks, character sheets, spells and tables as rows. What is not understood is kept, with a remark.

text → `cells` → `entries` (labelled or loose) → `blocks` and `tables` (one row each) → `kinds`
→ `monsters`, `characters`, `spells` or `gear`. `reading` does it all.
"""
