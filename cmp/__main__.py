"""The process: its entry points, its signals, its deadline and its exit status."""

import gc
import os
import signal
import sys
from types import FrameType

from cmp.cli.output import guard_standard_streams, tell
from cmp.errors import AutowaveError, InputError, likely_meant
from cmp.limits import Limits, variable

_COMMANDS = {"adopt", "check", "explain", "fleet", "generate", "graph"}
_OWN_OPTIONS = {"--help", "-h", "--version"}
_ONLY_POSIX_OPTIONS = {"-s", "-l", "-b", "--silent", "--quiet", "--print-bytes"}
_STOPPING = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)


class _Stopped(BaseException):
    """Unwinds the stack, so that children are ended and temporary files removed."""

    def __init__(self, number: int) -> None:
        self.number = number


def main_as_cmp() -> None:
    """Our `cmp` hides the POSIX one, which scripts must still reach."""
    if _means_posix_cmp(sys.argv[1:]):
        from cmp.render import hand_over

        hand_over("cmp", sys.argv[1:])
    main()


def main_as_function() -> None:
    """A KRM function is started without arguments."""
    sys.argv[1:] = ["generate", "-", *sys.argv[1:]]
    main()


def _means_posix_cmp(arguments: list[str]) -> bool:
    if not arguments or arguments[0] in _OWN_OPTIONS:
        return False
    if arguments[0] in _COMMANDS:
        # `cmp graph other` stays ours, whatever files there are. `cmp graph other -s` cannot be.
        return os.path.lexists(arguments[0]) and not _ONLY_POSIX_OPTIONS.isdisjoint(arguments)
    if arguments[0].startswith("-"):
        # An option of ours ahead of its command gets our usage message, unless a file has that name.
        commands = _COMMANDS.intersection(arguments)
        return arguments[0] in _ONLY_POSIX_OPTIONS or all(map(os.path.lexists, commands))
    # POSIX cmp on a missing file must fail as it does; only a near miss of a command is ours.
    return os.path.lexists(arguments[0]) or not likely_meant(arguments[0], _COMMANDS, similarity=0.75)


def main() -> None:
    # A run is short and frees little, and the collector would walk every parsed value many times.
    gc.disable()
    guard_standard_streams()
    try:
        for number in _STOPPING:
            if signal.getsignal(number) is not signal.SIG_IGN:
                signal.signal(number, _stop)
        _run_command(sys.argv[1:])
    except AutowaveError as error:
        tell(f"error: {error}")
        sys.exit(error.exit_status)
    except MemoryError:
        tell("error: out of memory; raise the memory limit, or split the app")
        sys.exit(2)
    except Exception as fault:
        # Python's own status would be 1, which says that the order is wrong.
        sys.excepthook(type(fault), fault, fault.__traceback__)
        tell("error: this is a fault in autowave; please report it")
        sys.exit(2)
    except _Stopped as stopped:
        signal.signal(stopped.number, signal.SIG_DFL)
        signal.raise_signal(stopped.number)
    finally:
        signal.alarm(0)
        # Spares the collection that Python makes as it exits.
        gc.freeze()


def _run_command(arguments: list[str]) -> None:
    if arguments[:1] == ["generate"]:
        _set_deadline(Limits.from_environment(os.environ).timeout_seconds)
        from cmp.cli.shortcut import try_generate

        if try_generate(arguments[1:]):
            return
    from cmp.cli.app import app

    app()


def _stop(number: int, _: FrameType | None) -> None:
    for other in _STOPPING:
        signal.signal(other, signal.SIG_IGN)
    raise _Stopped(number)


def _set_deadline(seconds: int) -> None:
    def expire(*_: object) -> None:
        raise InputError(
            f"no result after {seconds} seconds; make the app smaller, or raise "
            f"{variable('timeout_seconds')} and Argo CD's own timeout"
        )

    signal.signal(signal.SIGALRM, expire)
    # The renderers have the same deadline and a better message, so they get the first word.
    signal.alarm(min(seconds + 2, 2**31 - 1))


if __name__ == "__main__":
    main()
