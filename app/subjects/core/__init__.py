"""The session itself: dice, notes, rules, files and corrections."""
