// The page's half of canvas_channel.py: when a frame is painted, and which commands play/brushes.js takes over.
// It changes only the board's own canvas manager.

import { QUICK_WAYS, floats, paintSprites } from "../play/brushes.js";

// Paint one frame for each refresh of the screen. One that comes early waits for the next refresh,
// and is never painted if another comes meanwhile. One that answers a key or a click is extra: it
// does not wait, and holds none back.
function paceFrames(manager) {
  const { onCommand, processCommand } = Object.getPrototypeOf(manager);
  let waiting = null;
  let unseen = false;
  let painting = Promise.resolve();
  const paint = (message) => {
    painting = painting.then(() => {
      manager.currentCanvas = undefined; // or ipycanvas copies it to the screen twice
      return onCommand.apply(manager, message);
    }).catch(console.error);
  };
  const paintWaiting = () => {
    if (!waiting) return;
    const { urgent } = waiting[0].frame;
    paint(waiting);
    waiting = null;
    if (unseen || urgent) return;
    unseen = true;
    requestAnimationFrame(() => setTimeout(() => {
      unseen = false;
      paintWaiting();
    }));
  };
  manager.onCommand = (header, buffers) => {
    if (header.frame) {
      waiting = [header, buffers];
      if (!unseen || header.frame.urgent) paintWaiting();
    } else {
      paintWaiting();
      paint([header, buffers]);
    }
  };
  manager.processCommand = (command, buffers) => {
    const quickWay = typeof command[3] === "string" && QUICK_WAYS[command[3]];
    if (command[3] === "sprites") {
      const [, id, isPixelArt, opacity] = command[1];
      return manager.widget_manager.get_model(id).then((sheet) =>
        paintSprites(manager.currentCanvas.ctx, floats(buffers[0]), sheet.canvas, isPixelArt, opacity));
    }
    if (quickWay) return quickWay(manager.currentCanvas.ctx, buffers.map(floats), command[1]);
    return processCommand.call(manager, command, buffers);
  };
}

// Returns a function to call whenever the board may have changed to another game's.
export function followFrames(view, model) {
  let wire, stop;
  view.signal.addEventListener("abort", () => stop?.());
  return async () => {
    const id = view.state.channel;
    if (id === wire) return;
    wire = id;
    stop?.();
    const manager = await model.widget_manager.get_model(id).catch(() => null);
    if (!manager || id !== wire || view.signal.aborted) return;
    if (!Object.hasOwn(manager, "onCommand")) paceFrames(manager);
    const arrived = ({ frame }) => frame?.receipt && view.send("receipt", id, frame.receipt);
    manager.on("msg:custom", arrived);
    stop = () => manager.off("msg:custom", arrived);
    view.appear();
  };
}
