"""JupyterLab still has, and still calls, each part that the workbench's private.js replaces."""

from rig.lab import PANEL

CALLED = f"""async () => {{
    const {{context, sessionContext}} = {PANEL};
    const called = new Set();
    const spy = (owner, name) => {{
        const old = Object.getPrototypeOf(owner)[name].bind(owner);
        owner[name] = (...args) => (called.add(name), old(...args));
    }};
    ["save", "revert", "download"].forEach((name) => spy(context, name));
    spy(jupyterapp.serviceManager.contents, "getDownloadUrl");
    spy(sessionContext.session.kernel, "_sendMessage");
    await sessionContext.session.kernel.requestExecute({{code: ""}}).done;
    for (const name of ["save", "reload", "download"]) {{
        await jupyterapp.commands.execute(`docmanager:${{name}}`);
    }}
    while (called.size < 5) await new Promise((done) => setTimeout(done, 20));
    window.called = [...called].sort();
}}"""


def test_jupyterlab_goes_through_each_replaced_part(open_lab):
    lab = open_lab(cells=["1"], own_page=True)
    lab.page.evaluate(f"() => {{ ({CALLED})() }}")
    lab.page.wait_for_function("window.called")
    parts = ["_sendMessage", "download", "getDownloadUrl", "revert", "save"]
    assert lab.page.evaluate("called") == parts and lab.errors == []
