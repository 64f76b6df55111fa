"""Jobs for a worker process, which has to import them."""

import os


def echo(value, pulse):
    print("noise", flush=True)
    return value


def for_ever(pulse):
    while True:
        pulse()


def die(pulse):
    os._exit(1)
