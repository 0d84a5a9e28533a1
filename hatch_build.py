"""Lets `pip install -e .` work in a folder whose path is not ASCII.

An editable install names the folder in a .pth file, in UTF-8. Python 3.11 reads that file
in the computer's own encoding, which on Windows is not UTF-8. So the path is written with escapes.
"""

import base64
import hashlib
import re
import zipfile
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AsciiPath(BuildHookInterface):
    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable" or self.root.isascii():
            return
        with zipfile.ZipFile(artifact_path) as wheel:
            files = {name: wheel.read(name) for name in wheel.namelist()}
        [pth] = (name for name in files if name.endswith(".pth"))
        [record] = (name for name in files if name.endswith(".dist-info/RECORD"))
        files[pth] = f"import sys; sys.path.extend({files[pth].decode().splitlines()!a})\n".encode()
        digest = base64.urlsafe_b64encode(hashlib.sha256(files[pth]).digest()).decode().rstrip("=")
        row = f"{pth},sha256={digest},{len(files[pth])}"
        files[record] = re.sub(rf"(?m)^{re.escape(pth)},.*", row, files[record].decode()).encode()
        with zipfile.ZipFile(artifact_path, "w", zipfile.ZIP_DEFLATED) as wheel:
            for name, content in files.items():
                wheel.writestr(name, content)
