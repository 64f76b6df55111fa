"""Odds and forecasts in words, and the processes that work them out."""
