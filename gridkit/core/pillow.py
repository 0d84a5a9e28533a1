"""Fetches Pillow on a static site, which starts without it."""

import importlib.util
import sys

from gridkit.core.errors import friendly


def need(what: str) -> None:
    """Make sure that PIL can be imported, or raise an error that says why `what` must wait."""
    if sys.platform != "emscripten" or importlib.util.find_spec("PIL"):
        return
    import pyodide_js as site
    from pyodide import ffi

    how = f"{what} needs the library Pillow"
    if "pillow" not in site.lockfile.packages.object_keys():
        raise friendly(ImportError(f"{how}, which this site does not have."))
    loading = site.loadPackage("pillow")
    if not ffi.can_run_sync():  # only some browsers let Python wait for a download
        raise friendly(ImportError(f"{how}, which is on its way. Run this again in a moment."))
    ffi.run_sync(loading)
    importlib.invalidate_caches()
    if not importlib.util.find_spec("PIL"):
        raise friendly(ImportError(f"{how}, which did not load. Check the network, and try again."))
