import sys

from gui.cli.main import main

if __name__ == "__main__":  # not in a forecast's worker
    sys.exit(main())
