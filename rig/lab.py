"""One notebook, open in JupyterLab, used the way a learner uses it."""

import json
import secrets
import textwrap

import nbformat

from rig.board import Board

PANEL = "jupyterapp.shell.currentWidget"
# Pyodide's kernel has no user_expressions, so the answer is printed.
_ASK = f"""async code => {{
    const kernel = {PANEL}.sessionContext.session.kernel;
    const request = kernel.requestExecute({{code: `print("@@" + ${{code}})`, silent: true}});
    let printed = "";
    request.onIOPub = ({{content}}) => {{ printed += content.text ?? "" }};
    const late = new Promise((_, fail) => setTimeout(fail, 120_000, Error("Python is silent")));
    late.catch(() => {{}});
    const reply = (await Promise.race([request.done, late])).content;
    if (reply.status !== "ok") throw Error(JSON.stringify(reply));
    return printed.split("@@")[1].split("\\n")[0];
}}"""


def write_notebook(folder, *cells):
    name = f"scratch_{secrets.token_hex(4)}.ipynb"
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(textwrap.dedent(cell).strip()) for cell in cells],
        metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
    )
    nbformat.write(notebook, folder / name)
    return name


class Lab(Board):
    """Cells are named by their index, their id, or a piece of their text."""

    def __init__(self, page, server, name, url=None, address=None):
        """`url` replaces the server's. `address` is the page's whole address, for other hosts.

        A page that has this server's JupyterLab already is not loaded again.
        """
        super().__init__(page)
        self.server, self.name = server, name
        place = f"lab/workspaces/w{secrets.token_hex(4)}/tree/{name}"
        if server and page.url.startswith(f"{server.url}/lab") and not (url or address):
            self.command("filebrowser:activate")  # as in a new page
            self.command("docmanager:open", path=name)
        else:
            page.goto(address or f"{url or server.url}/{place}?token={server.token}")
        self.wait_for_kernel()

    def wait_for_kernel(self):
        self.page.wait_for_function(
            f"""() => {{
                const panel = window.jupyterapp?.shell.currentWidget;
                const kernel = panel?.sessionContext?.session?.kernel;
                return kernel?.connectionStatus === "connected" && {PANEL}.context.isReady
                    && !document.querySelector("#jupyterlab-splash");
            }}""",
            timeout=90_000,
        )
        self.ask("1")

    def command(self, name, **args):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, args],
        )

    def sources(self):
        return self.page.evaluate(
            f"[...{PANEL}.model.cells].map(cell => [cell.id, cell.sharedModel.getSource()])"
        )

    def index(self, cell):
        if isinstance(cell, int):
            return cell
        cells = self.sources()
        by_id = [i for i, (name, _) in enumerate(cells) if name == cell]
        return (by_id or [i for i, (_, text) in enumerate(cells) if cell in text])[0]

    def select(self, cell):
        """Make a cell the active one, scroll to it, and return it."""
        self.page.evaluate(
            f"""async index => {{
                const notebook = {PANEL}.content;
                notebook.activeCellIndex = index;
                notebook.deselectAll();
                await notebook.scrollToItem(index, "start");
            }}""",
            self.index(cell),
        )
        return self.page.locator(".jp-Notebook .jp-Cell.jp-mod-active")

    def run(self, cell, code=None):
        """Run a cell, with new code if given, and return its output area."""
        if code is not None:
            self.page.evaluate(
                f"([i, code]) => {PANEL}.model.cells.get(i).sharedModel.setSource(code)",
                [cell := self.index(cell), textwrap.dedent(code).strip()],
            )
        node = self.select(cell)
        self.command("notebook:run-cell")
        return node.locator(".jp-OutputArea").first

    def type_into(self, cell, code):
        """Replace a cell's code through its editor, and run it with Shift+Enter."""
        self.select(cell).locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)
        self.page.keyboard.press("Shift+Enter")

    def settle(self):
        """Wait for the cells that are running, and for those that the workbench runs after them."""
        for _ in range(3):
            self.ask("1")
            self.page.wait_for_timeout(100)

    def cell(self, cell):
        """A cell in the page, without scrolling to it."""
        return self.page.locator(f'.jp-Cell[data-windowed-list-index="{self.index(cell)}"]')

    def write(self, step, code):
        """Type a step's function into its cell and run that, as a learner does. Gives its card."""
        self.type_into(f"step-{step}", f'{code}\n\nlesson.check("{step}")')
        self.settle()
        return self.cell(f"step-{step}").locator(".gk-card").first

    def progress(self):
        """The signs of the workbench's squares, with a dot for an empty one."""
        return "".join(s or "." for s in self.page.locator(".gk-dot").all_text_contents())

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.ask("1")

    def ask(self, expression):
        """The value of a Python literal expression in the kernel, without running a cell."""
        code = f"__import__('json').dumps({expression})"
        return json.loads(self.page.evaluate(_ASK, code))

    def show(self, cell):
        """Run a cell that shows a game, and wait until its board is painted and in view."""
        output = self.run(cell)
        if self.page.locator(".gk-docked").count():
            self.settle()
            self.page.locator(".gk-dock .gk-stage[data-mode]").wait_for()
        else:
            output.locator(".gk-stage[data-mode]").wait_for()
            self.stage.evaluate("stage => stage.scrollIntoView({block: 'center'})")
        self.until(lambda: self.pixels().any())

    def share(self, folder, button="Download the page"):
        """Download the live game from the Share panel, and return the file."""
        if not self.page.locator(".gk-share-panel").count():
            self.button("Share").click()
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=button).click()
        download.value.save_as(path := folder / download.value.suggested_filename)
        return path

    def save(self):
        self.page.evaluate(f"{PANEL}.context.save()")
        return self.server.folder / self.name
