// The page's half of wire.py: when a frame is painted, and two quick ways to paint many shapes.
// It changes only the board's own canvas manager. Without it, ipycanvas paints the same picture.

const floats = (view) => new Float32Array(view.buffer, view.byteOffset, view.byteLength / 4);
let dotSheet;

const QUICK_WAYS = {
  // One path is three times as quick as a path for each line.
  lines(pen, [ends]) {
    pen.beginPath();
    for (let i = 0; i < ends.length; i += 4) {
      pen.moveTo(ends[i], ends[i + 1]);
      pen.lineTo(ends[i + 2], ends[i + 3]);
    }
    pen.stroke();
  },
  // Thousands of tiny circles: work out the few pixels of each, and color them all at once.
  dots(pen, [xs, ys], [, , radius]) {
    const { width, height } = pen.canvas;
    if (dotSheet?.mask.width !== width || dotSheet.mask.height !== height) {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      dotSheet = { pen: canvas.getContext("2d"), mask: new ImageData(width, height) };
    }
    const pixels = dotSheet.mask.data.fill(0);
    for (let i = 0; i < xs.length; i++) {
      const cx = xs[i] - 0.5, cy = ys[i] - 0.5, reach = radius + 0.5;
      const right = Math.min(width - 1, cx + reach), bottom = Math.min(height - 1, cy + reach);
      for (let y = Math.max(0, Math.ceil(cy - reach)); y <= bottom; y++) {
        for (let x = Math.max(0, Math.ceil(cx - reach)); x <= right; x++) {
          const cover = Math.min(1, reach - Math.sqrt((x - cx) ** 2 + (y - cy) ** 2));
          const alpha = 4 * (y * width + x) + 3;
          if (cover > 0) pixels[alpha] += cover * (255 - pixels[alpha]);
        }
      }
    }
    dotSheet.pen.putImageData(dotSheet.mask, 0, 0);
    Object.assign(dotSheet.pen, { globalCompositeOperation: "source-in", fillStyle: pen.fillStyle });
    dotSheet.pen.fillRect(0, 0, width, height);
    pen.drawImage(dotSheet.pen.canvas, 0, 0);
  },
};

// Paint one frame for each refresh of the screen. One that comes early waits for the next refresh,
// unless it answers a key or a click. If another comes while it waits, it is never painted.
function paceFrames(manager) {
  const { onCommand, processCommand } = Object.getPrototypeOf(manager);
  let waiting = null;
  let unseen = false;
  let painting = Promise.resolve();
  const paint = (message) => {
    painting = painting.then(() => onCommand.apply(manager, message)).catch(console.error);
  };
  const paintWaiting = () => {
    if (!waiting) return;
    paint(waiting);
    waiting = null;
    if (unseen) return;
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
    if (quickWay) return quickWay(manager.currentCanvas.ctx, buffers.map(floats), command[1]);
    return processCommand.call(manager, command, buffers);
  };
}

// Returns a function to call whenever the board may have changed to another game's.
function followFrames(view, model) {
  let wire, stop;
  view.signal.addEventListener("abort", () => stop?.());
  return async () => {
    const id = view.state.wire;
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
