"""Fetches Pillow on a static site, which starts without it."""

import importlib.util
import sys

from gridkit.core.errors import friendly
from gridkit.language import tr


def need(what: str) -> None:
    """Make sure that PIL can be imported, or raise an error that says why not.

    `what` is the call, or the name of the file, that needs it.
    """
    if sys.platform != "emscripten" or importlib.util.find_spec("PIL"):
        return
    import pyodide_js as site
    from pyodide import ffi

    if "pillow" not in site.lockfile.packages.object_keys():
        how = tr("{what} needs the library Pillow, which this site does not have.", what=what)
        raise friendly(ImportError(how))
    loading = site.loadPackage("pillow")
    if not ffi.can_run_sync():  # only some browsers let Python wait for a download
        how = tr(
            "{what} needs the library Pillow, which is on its way. Run this again in a moment.",
            what=what,
        )
        raise friendly(ImportError(how))
    ffi.run_sync(loading)
    importlib.invalidate_caches()
    if not importlib.util.find_spec("PIL"):
        how = tr(
            "{what} needs the library Pillow, which did not load. Check the network, and try "
            "again.",
            what=what,
        )
        raise friendly(ImportError(how))
