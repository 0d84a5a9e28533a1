from gridkit import Game, Grid

PAINTS = {"k": "black", "w": "white", "r": "crimson", "y": "gold",
          "g": "limegreen", "b": "royalblue", "p": "purple"}
BRUSHES = list(PAINTS) + ["."]  # The dot rubs out.
paint = Game(10, 9, cell=40, title="Paint")

@paint.on_start
def paint_start(world):
    world.art = Grid(8, 8, fill=".")
    world.brush = "r"

def print_letters(art):
    for y in range(art.rows):
        row = ""
        for x in range(art.columns):
            row += art[x, y]
        print("    " + row)
    print()

@paint.on_move
def paint_drag(world, x, y):
    if world.button and (x, y) in world.art:
        world.art[x, y] = world.brush

@paint.on_click
def paint_click(world, x, y, button):
    if (x, y) in world.art:
        world.art[x, y] = world.brush
    elif x == 9 and y < len(BRUSHES):
        world.brush = BRUSHES[y]
    elif x < 8 and y == 8:
        print_letters(world.art)

@paint.on_draw
def paint_draw(world, screen):
    screen.background("#2b2d52")
    for x, y in world.art:
        screen.cell(x, y, PAINTS.get(world.art[x, y], "lightblue"), outline="gray")
    for y, letter in enumerate(BRUSHES):
        screen.cell(9, y, PAINTS.get(letter, "lightblue"), outline="gray")
        if letter == world.brush:
            screen.polygon([(7.8, y - 0.3), (8.3, y), (7.8, y + 0.3)], "white")
    screen.rect(0.1, 8.1, 7.8, 0.8, "gold")
    screen.text(3.5, 8, "Print the letters", "black", size=0.5)
    screen.status(f"Brush: {world.brush}")
