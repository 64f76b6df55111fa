"""Preparing fights: the bestiary, imports, encounters and the GM's data folder."""
