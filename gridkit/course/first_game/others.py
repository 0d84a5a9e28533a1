"""Right answers written another way. Each must pass its step's check."""

from gridkit.course.first_game.answers import new_prize


def steer(world):
    if "left" in world.keys:
        world.x = max(0, world.x - 0.5)
    elif "right" in world.keys:
        world.x = min(world.columns - 1, world.x + 0.5)


def draw_sprites(world, screen, player, prize):
    screen.image(prize, world.prize_x, world.prize_y, 1, angle=world.prize_y * 30)
    screen.image(player, world.x, world.rows - 2, 1, 1, flip="left" in world.keys)


def touching(x1, y1, x2, y2):
    if -1 < x2 - x1 < 1:
        if -1 < y2 - y1 < 1:
            return True
    return False


def catch(world):
    if world.lives > 0 and touching(world.prize_x, world.prize_y, world.x, 10):
        new_prize(world)
        world.sound("C5")
        world.sound("E5")
        world.score += 1


def keep_best(world):
    world.kept["best"] = max(world.score, world.kept.get("best", 0))


def keep_best__asks_first(world):
    if "best" not in world.kept or world.score >= world.kept["best"]:
        world.kept["best"] = world.score
