"""The programs that are compared. In the star field, a key switches the corner's color.

LOOPS and PLAIN try every pair of stars in Python, as a beginner would. The others sort the stars by
x, and stop once they are too far apart.
"""

import base64

from gridkit.core.files import KIT
from gridkit.core.image_loader import BUNDLED

GRIDKIT = """
from gridkit import Game
from gridkit.course.stars.answers import draw_galaxy, drift, reach_for, scatter
from gridkit.games.presentation.stars import SKY

def begin(count):
    global game
    game, reach = Game(800, 500, cell=1, interval=1 / 60), reach_for(count)

    @game.on_start
    def start(world):
        scatter(world, count)
        world.lit = False

    @game.on_key
    def press(world, key):
        world.lit = not world.lit

    @game.on_draw
    def draw(world, screen):
        screen.image(SKY)
        draw_galaxy(world, screen, reach, max(1, 3 * reach / 50))
        screen.rect(0, 0, 20, 20, "red" if world.lit else "blue")

    game.on_tick(drift)
    game.show()
    game.play()
"""

LOOPS = f"""{GRIDKIT}
import random

def scatter(world, count):
    world.stars = [
        [random.uniform(0, 799), random.uniform(0, 499), *(random.uniform(-3, 3) for _ in "xy")]
        for _ in range(count)
    ]

def drift(world):
    for star in world.stars:
        for axis, edge in enumerate((799, 499)):
            star[axis] += star[axis + 2]
            if not 0 <= star[axis] <= edge:
                star[axis], star[axis + 2] = min(max(star[axis], 0), edge), -star[axis + 2]

def draw_galaxy(world, screen, reach, radius):
    stars = world.stars
    for index, (x, y, _, _) in enumerate(stars):
        for other in stars[:index]:
            if abs(x - other[0]) < reach and abs(y - other[1]) < reach:
                screen.line(x, y, other[0], other[1], "#ffffff80")
    for x, y, _, _ in stars:
        screen.circle(x, y, radius, "white")
"""

_IPYCANVAS = """
import asyncio, random, time
import numpy as np
from ipycanvas import Canvas, hold_canvas
from gridkit.course.stars.answers import fast_links, move_all
from PIL import Image
from gridkit.games.presentation.stars import SKY

task, lit = None, False

def press(*_):
    global lit
    lit = not lit

async def loop(canvas, sky, count):
    reach = 50 * (100 / count) ** 0.5
    stars = [
        [random.uniform(0, 799), random.uniform(0, 499), *(random.uniform(-3, 3) for _ in "xy")]
        for _ in range(count)
    ]
    table, due = np.array(stars), time.monotonic()
    while True:
        with hold_canvas():
            canvas.draw_image(sky)
            canvas.stroke_style, canvas.fill_style = "#ffffff80", "white"
            frame(canvas, stars, table, reach, max(1, 3 * reach / 50))
            canvas.fill_style = "red" if lit else "blue"
            canvas.fill_rect(0, 0, 20, 20)
        due = max(due + 1 / 60, time.monotonic() + 0.001)
        await asyncio.sleep(due - time.monotonic())

def begin(count):
    global task
    if task:
        task.cancel()
    sky, canvas = Canvas(width=800, height=500), Canvas(width=800, height=500)
    sky.put_image_data(np.asarray(Image.open(SKY)))
    canvas.layout.width = "800px"
    canvas.on_key_down(press)
    display(canvas)
    task = asyncio.create_task(loop(canvas, sky, count))
"""

PLAIN = f"""{_IPYCANVAS}
def frame(canvas, stars, table, reach, radius):
    for star in stars:
        for axis, edge in enumerate((799, 499)):
            star[axis] += star[axis + 2]
            if not 0 <= star[axis] <= edge:
                star[axis], star[axis + 2] = min(max(star[axis], 0), edge), -star[axis + 2]
    for index, (x, y, _, _) in enumerate(stars):
        for other in stars[:index]:
            if abs(x - other[0]) < reach and abs(y - other[1]) < reach:
                canvas.stroke_line(x, y, other[0], other[1])
    for x, y, _, _ in stars:
        canvas.fill_circle(x, y, radius)
"""

EXPERT = f"""{_IPYCANVAS}
def frame(canvas, stars, table, reach, radius):
    table[:, :2], table[:, 2:] = move_all(table[:, :2], table[:, 2:], np.array([799, 499]))
    points = table[:, :2].astype(np.float32)
    canvas.stroke_line_segments(np.stack(fast_links(points, reach), axis=1))
    canvas.fill_circles(points[:, 0], points[:, 1], radius)
"""

# The least that a key can take through Jupyter: it paints the corner at once, between frames.
ECHO = f"""{EXPERT}
def press(*_):
    global lit
    lit = not lit
    with hold_canvas():
        shown.fill_style = "red" if lit else "blue"
        shown.fill_rect(0, 0, 20, 20)

async def loop(canvas, sky, count, loop=loop):
    global shown
    shown = canvas
    await loop(canvas, sky, count)
"""

# It paints with gridkit's own brushes, and picks them by the same rule.
_BRUSHES = (KIT / "play/brushes.js").read_text("utf-8").replace("export ", "")
NATIVE = """<canvas width=800 height=500 tabindex=0></canvas><script>BRUSHES
const canvas = document.querySelector("canvas"), pen = canvas.getContext("2d");
const sky = canvas.cloneNode(), brush = sky.getContext("2d");
brush.fillStyle = brush.createLinearGradient(0, 0, 0, 500);
brush.fillStyle.addColorStop(0, "#06091c");
brush.fillStyle.addColorStop(1, "#1e214c");
brush.fillRect(0, 0, 800, 500);
let stars = [], lit = false;
canvas.onkeydown = () => (lit = !lit);

function begin(count) {
  const speed = () => Math.random() * 6 - 3;
  stars = Array.from({ length: count }, () => (
    { x: Math.random() * 799, y: Math.random() * 499, dx: speed(), dy: speed() }));
}

function frame() {
  const reach = 50 * Math.sqrt(100 / stars.length), radius = Math.max(1, 3 * reach / 50);
  for (const s of stars) {
    s.x += s.dx;
    s.y += s.dy;
    if (s.x < 0 || s.x > 799) [s.x, s.dx] = [Math.min(Math.max(s.x, 0), 799), -s.dx];
    if (s.y < 0 || s.y > 499) [s.y, s.dy] = [Math.min(Math.max(s.y, 0), 499), -s.dy];
  }
  stars.sort((a, b) => a.x - b.x);
  pen.drawImage(sky, 0, 0);
  pen.strokeStyle = "#ffffff80";
  pen.beginPath();
  for (let i = 0; i < stars.length; i++) {
    const a = stars[i];
    for (let j = i + 1; j < stars.length && stars[j].x - a.x < reach; j++) {
      if (Math.abs(stars[j].y - a.y) < reach) {
        pen.moveTo(a.x, a.y);
        pen.lineTo(stars[j].x, stars[j].y);
      }
    }
  }
  pen.stroke();
  pen.fillStyle = "white";
  if (stars.length * 800 > 800 * 500) {
    QUICK_WAYS.dots(pen, [stars.map((s) => s.x), stars.map((s) => s.y)], [0, 0, radius]);
  } else for (const s of stars) {
    pen.beginPath();
    pen.arc(s.x, s.y, radius, 0, 2 * Math.PI);
    pen.fill();
  }
  pen.fillStyle = lit ? "red" : "blue";
  pen.fillRect(0, 0, 20, 20);
  requestAnimationFrame(frame);
}
frame();
</script>""".replace("BRUSHES", _BRUSHES)

SPRITES = """
import random
from gridkit import Game

def begin(count):
    global game
    game = Game(800, 500, cell=1, interval=1 / 60)

    @game.on_start
    def start(world):
        world.ships = [[random.uniform(0, n) for n in (800, 500, 360)] for _ in range(count)]

    @game.on_tick
    def tick(world):
        for ship in world.ships:
            ship[0], ship[2] = (ship[0] + 1) % 800, ship[2] + 3

    @game.on_draw
    def draw(world, screen):
        for x, y, angle in world.ships:
            screen.image("ship", x, y, 32, 32, angle=angle)

    game.show()
    game.play()
"""

NATIVE_SPRITES = """<canvas width=800 height=500></canvas><script>
const pen = document.querySelector("canvas").getContext("2d"), picture = new Image();
picture.src = "data:image/png;base64,SHIP";
let ships = [];
function begin(count) {
  ships = Array.from({ length: count }, () => [800, 500, 360].map((n) => n * Math.random()));
}
function frame() {
  pen.resetTransform();
  pen.fillRect(0, 0, 800, 500);
  pen.imageSmoothingEnabled = false;
  for (const ship of ships) {
    [ship[0], ship[2]] = [(ship[0] + 1) % 800, ship[2] + 3];
    const cos = Math.cos(ship[2] * Math.PI / 180), sin = Math.sin(ship[2] * Math.PI / 180);
    pen.setTransform(cos, sin, -sin, cos, ship[0] + 16, ship[1] + 16);
    pen.drawImage(picture, -16, -16, 32, 32);
  }
  requestAnimationFrame(frame);
}
picture.onload = frame;
</script>""".replace("SHIP", base64.b64encode((BUNDLED / "ship.png").read_bytes()).decode())

# They begin again by themselves, so that a measurement is all play.
ENDLESS = """
from gridkit import games
def begin(name):
    global game
    game = getattr(games, name)(seed=1)
    tick = game._engine.hooks["on_tick"].function

    def tick_forever(world):
        tick(world)
        if world.ended:
            game.restart()

    game.on_tick(tick_forever)
    game.show()
"""

FIRST_GAME = """
from gridkit import Game
game = Game(20, 20)
game.on_draw(lambda world, screen: screen.cell(0, 0, "red"))
game
"""

FIRST_CANVAS = """
import anywidget, ipywidgets
from ipycanvas import Canvas
class Bare(anywidget.AnyWidget):
    _esm = "export default { render() {} }"
canvas = Canvas(width=480, height=480)
canvas.fill_style = "red"
canvas.fill_rect(0, 0, 24, 24)
ipywidgets.VBox([canvas, Bare()])
"""
