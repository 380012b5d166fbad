"""Runs a command, and prints its CPU seconds and peak megabytes.

A script of its own, because a child's peak memory starts at that of the process that spawned it.
"""

import os
import sys


def main(command: list[str]) -> None:
    discard = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ, file_actions=discard), 0)
    if status:
        sys.exit(f"{command[0]} failed")
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * bytes_per_unit / 1e6)


if __name__ == "__main__":
    main(sys.argv[1:])
