"""The review's full screen."""
