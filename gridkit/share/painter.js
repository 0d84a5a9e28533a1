// Paints a frame on a shared page's canvas, as view/painter.py does on a notebook's.

import { QUICK_WAYS, floats, paintSprites } from "../play/brushes.js";

const FONT = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";
const WIDTHS = { cells: 4, rects: 4, circles: 3, lines: 4, images: 6 };
const css = ([red, green, blue, alpha]) => `rgb(${red} ${green} ${blue} / ${alpha / 255})`;

let grids = new Map(); // the pictures of the last frame's grids, by key

function gridPicture(width, height, text) {
  const picture = Object.assign(document.createElement("canvas"), { width, height });
  const pixels = Uint8ClampedArray.from(atob(text), (letter) => letter.charCodeAt(0));
  picture.getContext("2d").putImageData(new ImageData(pixels, width), 0, 0);
  return picture;
}

// `density` is canvas pixels to one of the game's, and `pictures` holds each sprite by its key.
export function paintFrame(canvas, frame, arrays, pictures, density) {
  const cell = Math.min(frame.cell * density, Math.floor(4096 / Math.max(frame.columns, frame.rows)));
  const [width, height, pixel] = [frame.columns * cell, frame.rows * cell, cell / frame.cell];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d");
  grids = new Map(Object.entries(frame.grids ?? {}).map(([key, one]) => [key, grids.get(key) ?? gridPicture(...one)]));
  const inks = (fill, outline) =>
    Object.assign(pen, { fillStyle: css(fill), strokeStyle: css(outline ?? fill), lineWidth: pixel });
  const arc = (x, y, radius) => (pen.beginPath(), pen.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI));

  const brushes = {
    rects(all, fill, outline) {
      inks(fill, outline);
      for (let i = 0; i < all.length; i += 4) {
        const x = all[i] * cell, y = all[i + 1] * cell, wide = all[i + 2] * cell, high = all[i + 3] * cell;
        pen.fillRect(x, y, wide, high);
        if (outline) pen.strokeRect(x + pixel / 2, y + pixel / 2, wide - pixel, high - pixel);
      }
    },
    cells: (...args) => brushes.rects(...args),
    circles(all, fill, outline) {
      inks(fill, outline);
      const count = all.length / 3, size = all[2] * cell;
      const column = (n) => Float32Array.from({ length: count }, (_, i) => (all[3 * i + n] + 0.5) * cell);
      const areDots = !outline && fill[3] === 255 && size >= 1 && size <= 4 && count * 800 > width * height;
      if (areDots && all.every((value, i) => i % 3 < 2 || value === all[2])) {
        return QUICK_WAYS.dots(pen, [column(0), column(1)], [0, 0, size]);
      }
      for (let i = 0; i < all.length; i += 3) {
        const x = (all[i] + 0.5) * cell, y = (all[i + 1] + 0.5) * cell, radius = all[i + 2] * cell;
        arc(x, y, radius), pen.fill();
        if (outline) arc(x, y, radius - pixel / 2), pen.stroke();
      }
    },
    lines(all, color, wide) {
      if (!wide) return;
      Object.assign(pen, { strokeStyle: css(color), lineWidth: wide * pixel });
      // A line is sharp only if its edges fall between pixels.
      const shift = cell / 2 + ((cell + Math.round(wide * pixel)) % 2) / 2;
      const ends = Float32Array.from(all, (place) => place * cell + shift);
      const atOnce = wide * pixel <= 1 && all.length > 48 ? ends.length : 4;
      for (let i = 0; i < ends.length; i += atOnce) QUICK_WAYS.lines(pen, [ends.subarray(i, i + atOnce)]);
    },
    polygons(items, fill, outline) {
      inks(fill, outline);
      for (const corners of items) {
        pen.beginPath();
        for (let i = 0; i < corners.length; i += 2) pen.lineTo((corners[i] + 0.5) * cell, (corners[i + 1] + 0.5) * cell);
        pen.closePath();
        pen.fill("evenodd");
        if (outline) pen.stroke();
      }
    },
    texts(items, color, size, textAlign) {
      Object.assign(pen, { fillStyle: css(color), font: `600 ${(size * cell).toFixed(1)}px ${FONT}`, textAlign });
      for (const [x, y, text] of items) pen.fillText(text, (x + 0.5) * cell, (y + 0.5 + 0.36 * size) * cell);
    },
    images(all, key, isPixelArt, opacity) {
      paintSprites(pen, all.map((value, i) => (i % 6 < 4 ? value * cell : value)), grids.get(key) ?? pictures.get(key), isPixelArt, opacity);
    },
  };
  brushes.rects([0, 0, frame.columns, frame.rows], [20, 24, 33, 255]);
  for (const [kind, style, items] of frame.batches) {
    const all = typeof items === "number" ? floats(arrays[items]) : kind in WIDTHS ? items.flat() : items;
    brushes[kind](all, ...style);
  }
}
