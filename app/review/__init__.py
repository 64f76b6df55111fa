"""Looking back on a session: its encounters and their figures, corrections, and branches."""
