"""The JavaScript's unit tests pass, and each new file has some."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TESTS = sorted(ROOT.glob("tests/js/*.test.js"))


def test_the_unit_tests_pass():
    if not (node := shutil.which("node")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Install Node.js.")
    ran = subprocess.run([node, "--test", *TESTS], capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_each_file_has_unit_tests_unless_it_is_listed_as_older():
    older = json.loads((ROOT / "tsconfig.json").read_bytes())["exclude"]
    tests = "".join(path.read_text("utf-8") for path in TESTS)
    names = [path.relative_to(ROOT).as_posix() for path in ROOT.glob("gridkit/**/*.js")]
    assert [name for name in names if name not in older and name not in tests] == []
    assert [name for name in older if name.endswith("js") and not (ROOT / name).exists()] == []
