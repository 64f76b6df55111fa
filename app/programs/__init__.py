"""The programs that `drd` runs: each module has a click command called `program`."""
