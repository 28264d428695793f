"""The coinrow command."""

import signal
import sys

from coinrow import _engine


def main() -> int:
    # Python would hold Ctrl-C back until the command ends, and pass its own setting on to children.
    for name in ("SIGINT", "SIGXFSZ"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    # `grade` starts this file again for each submission.
    return _engine.main(sys.argv, sys.executable, __file__)


if __name__ == "__main__":
    sys.exit(main())
