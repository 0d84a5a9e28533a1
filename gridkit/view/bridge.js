// Joins play/board.js to a kernel, as a widget.

import { tr, trLater } from "../labextension/gridkit-workbench/language.js";
import { build, element } from "../play/board.js";
import { followFrames } from "./frames.js";
import { dropOldViews } from "./tidy.js";

const RESTARTED = trLater("Python was restarted, so this game has stopped. Click the cell you are working on, choose Run ▸ Run All Above Selected Cell, and go on from there.");
// Only the workbench can download a notebook without the server.
const OFFLINE = window.gridkitWorkbench
  ? trLater("The connection to Python is lost, so this game has stopped. If this message stays, download your notebook (File ▸ Download) before you reload the page.")
  : trLater("The connection to Python is lost, so this game has stopped. If this message stays, keep this page open, and copy the code that you have not saved.");

// Only the page can say that the kernel has gone. Stills go dead too, so every slot is told.
function watchKernel(model, roots) {
  const kernel = model.widget_manager.kernel;
  let gone = false;
  const tell = (text) => {
    for (const slot of [...roots].flatMap((root) => [...root.querySelectorAll(".gk-slot")])) {
      slot.querySelector(".gk-lost")?.remove();
      const isBack = !text && slot.classList.contains("gk-offline");
      slot.classList.toggle("gk-offline", Boolean(text));
      if (isBack) slot.querySelector(".gk-stage")?.dispatchEvent(new Event("gk-back"));
      if (text) slot.prepend(Object.assign(element("div", "gk-lost", { role: "alert" }), { textContent: tr(text) }));
    }
  };
  const onStatus = (_, status) => {
    if (gone || !["restarting", "autorestarting", "terminating", "dead"].includes(status)) return;
    gone = true;
    tell(RESTARTED);
  };
  const onConnection = (_, status) => gone || tell(status === "connected" ? "" : OFFLINE);
  kernel?.statusChanged?.connect(onStatus);
  kernel?.connectionStatusChanged?.connect(onConnection);
  kernel?.disposed?.connect(() => onStatus(kernel, "dead"));
}

export default () => {
  const roots = new Set();
  return {
    initialize({ model }) {
      watchKernel(model, roots);
      if (model.widget_manager.kernel) window.gridkitWorkbench?.(model.widget_manager.kernel, model);
    },
    render({ model, el }) {
      const ending = new AbortController();
      dropOldViews(model.get("layout")).catch(console.error);
      // `el` is not in the page yet, and a notebook may not put it there until it scrolls near.
      const attached = new ResizeObserver(() => {
        if (!el.isConnected || !el.closest(".gk-slot")) return;
        attached.disconnect();
        roots.add(el.closest(".jp-NotebookPanel") ?? document.body);
        build(model, el, ending.signal, followFrames);
      });
      attached.observe(el);
      return () => {
        attached.disconnect();
        ending.abort();
      };
    },
  };
};
