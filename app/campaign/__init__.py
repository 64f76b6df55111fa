"""Looking back over a campaign's evenings. It needs no screen."""
