import os
import sys

# As for the `gridkit` command: a random.py in this folder, perhaps a learner's, is not to be run.
if sys.path[:1] == [os.getcwd()]:
    sys.path.pop(0)

from gridkit.cli import main

sys.exit(main())
