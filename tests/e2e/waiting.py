"""Waiting for what another process does."""
import time


def eventually(look, what, seconds=60):
    end = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > end:
            raise AssertionError(f"It never happened: {what()}")
        time.sleep(0.03)
    return found
