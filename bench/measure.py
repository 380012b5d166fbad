"""Runs a command, and prints its CPU seconds and peak megabytes.

A script of its own, because a child's peak memory starts at that of the process that spawned it.
"""

import os
import resource
import signal
import sys

# Kustomize takes many minutes on the largest input.
MOST_SECONDS = 60


def main(command: list[str]) -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    discard = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ, file_actions=discard), 0)
    if status not in (0, signal.SIGKILL):
        sys.exit(f"{command[0]} failed")
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    print("inf" if status else usage.ru_utime + usage.ru_stime, usage.ru_maxrss * bytes_per_unit / 1e6)


if __name__ == "__main__":
    main(sys.argv[1:])
