"""Runs a command on our standard input and output. Prints its status, CPU seconds and peak megabytes.

A script of its own, because a child's peak memory starts at that of the process that spawned it.
"""

import os
import resource
import sys


def main(most_seconds: int, command: list[str]) -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (most_seconds, most_seconds))
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ), 0)
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    seconds, megabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss * bytes_per_unit / 1e6
    print(f"\n{os.waitstatus_to_exitcode(status)} {seconds} {megabytes}", file=sys.stderr)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
