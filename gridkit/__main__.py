import sys

from gridkit.cli import main

sys.exit(main())
