// Quick ways to paint many shapes on a canvas. Places are in pixels.

export const floats = (view) => new Float32Array(view.buffer, view.byteOffset, view.byteLength / 4);
let dotSheet;

export const QUICK_WAYS = {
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

const CROWD = 200; // sprites; fewer cost less than making their sheet
const turnSheets = new WeakMap(); // by picture

// Each six numbers are left, top, width, height, degrees, and whether it is flipped.
export function paintSprites(pen, boxes, picture, isPixelArt, opacity) {
  const [, , wide, high] = boxes;
  const areAlike = () => boxes.every((value, i) => i % 6 < 2 || i % 6 === 4 || value === boxes[i % 6]);
  const areTurned = () => boxes.some((value, i) => i % 6 === 4 && value % 90);
  const isCrowd = boxes.length >= 6 * CROWD && wide + high <= 128 && !boxes[5] && areAlike() && areTurned();
  pen.globalAlpha = opacity;
  (isCrowd ? copySprites : turnSprites)(pen, boxes, picture, isPixelArt);
  pen.globalAlpha = 1;
}

function turnSprites(pen, boxes, picture, isPixelArt) {
  pen.save();
  for (let i = 0; i < boxes.length; i += 6) {
    const wide = boxes[i + 2], high = boxes[i + 3], side = boxes[i + 5] ? -1 : 1;
    const turn = (boxes[i + 4] * Math.PI) / 180, cos = Math.cos(turn), sin = Math.sin(turn);
    pen.imageSmoothingEnabled = !(isPixelArt && wide >= picture.width);
    pen.setTransform(side * cos, side * sin, -sin, cos, boxes[i] + wide / 2, boxes[i + 1] + high / 2);
    pen.drawImage(picture, -wide / 2, -high / 2, wide, high);
  }
  pen.restore();
}

// Without a GPU, turning a picture costs several times as much as copying it. So a crowd is copied
// from a sheet of every whole degree, to the nearest pixel.
function copySprites(pen, boxes, picture, isPixelArt) {
  const [, , wide, high] = boxes;
  const side = Math.ceil(Math.hypot(wide, high)) + 2;
  const left = Math.floor((side - wide) / 2), top = Math.floor((side - high) / 2);
  const corner = (degrees) => [(degrees % 20) * side, Math.floor(degrees / 20) * side];
  let sheet = turnSheets.get(picture);
  if (sheet?.size !== `${wide} ${high}`) {
    sheet = Object.assign(new OffscreenCanvas(20 * side, 18 * side), { size: `${wide} ${high}` });
    const turns = Array.from({ length: 360 }, (_, degrees) => {
      const [x, y] = corner(degrees);
      return [x + left, y + top, wide, high, degrees, 0];
    });
    turnSprites(sheet.getContext("2d"), turns.flat(), picture, isPixelArt);
    turnSheets.set(picture, sheet);
  }
  for (let i = 0; i < boxes.length; i += 6) {
    const x = Math.round(boxes[i]) - left, y = Math.round(boxes[i + 1]) - top;
    pen.drawImage(sheet, ...corner(Math.round(boxes[i + 4]) % 360), side, side, x, y, side, side);
  }
}
