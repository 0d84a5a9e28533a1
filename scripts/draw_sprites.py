"""Write the bundled sprites and the stars' sky: python -m scripts.draw_sprites

A 14 by 14 map gets a dark outline, so that it shows on any background. A 16 by 16 one is a tile.
"""

from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageColor

from gridkit.core.image_loader import BUNDLED
from gridkit.games.presentation.stars import SKY

SIDE = 16
COLORS = {
    ".": "#00000000",
    "k": "#2a2238",  # ink
    "w": "#ffffff",
    "l": "#d3dcec",  # light, middle and dark gray
    "m": "#9aa3b8",
    "d": "#6b7189",
    "r": "#f0484f",  # a capital is the color in shadow
    "R": "#b92c48",
    "o": "#ff9d3b",
    "O": "#d96b27",
    "y": "#ffdc4a",
    "Y": "#efab2a",
    "g": "#74d04f",
    "G": "#3a9b4a",
    "b": "#4fb4ff",
    "B": "#3672d9",
    "n": "#a96b3e",
    "N": "#7a482d",
    "p": "#ffa3b5",
    "s": "#ffe0b8",
    "v": "#b98cff",
    "V": "#8759d6",
}
# Side by side, four to a block, under their names.
MAPS = """
hero            ship            bird            cat
....n.nnn.....  ......rr......  ..............  .o..........o.
...nnnnnnnn...  .....rrrR.....  ......yy......  .oo........oo.
..nnnnnnnnnn..  .....wwwl.....  ....yyyyyy....  .opo......opo.
..NNnssnsss...  ....wwwwwl....  ...yyyyyyyy...  .oppoOooOoppo.
..NNsskssks...  ....wwbbwl....  ..yyyyyywkyy..  .ooooOooOoooo.
...Nsskssks...  ....wbwbBl....  y.yyyyyykkyy..  oooooooooooooo
....spssssp...  ....wbbBBl....  yyyyyyyyyyyooo  oookwooookwooo
..rRrrrrrr....  ...rwwBBwlR...  yyYssYyypyyOO.  OookkooookkooO
.rR.bbbbbb....  ..rrwwwwwlRR..  .yYsssYyyyyy..  oopoossssoopoo
...sbbbbbbs...  .rrrwwwwwlRRR.  .yyYYYyyssss..  OooossRRssoooO
...sBBBBBBs...  rrrrwwrrwlRRRR  ..Yyyyysssss..  .oooskssksooo.
....dd..dd....  rrr.llrRll.RRR  ...YYYsssss...  ..oosskkssoo..
....dd..dd....  rr...dddd...RR  .....YYYY.....  ...OOssssOO...
....nnn.nnn...  r.....yy.....R  .....o..o.....  ..............

ghost           alien           fish            rock
.....wwww.....  ..y........y..  ..............  ....mmmmm.....
...wwwwwwww...  ...V......V...  ......BBB.....  ..mmlllmmmm...
..wwwwwwwwwl..  ....vvvvvv....  .....BBBBB....  .mlllmmmmmmm..
.wwwwwwwwwwwl.  ..vvvvvvvvvv..  B....bbbbbb...  .mlmmmmmddmmm.
.wwwkkwwwkkwl.  .vvvvwwwwvvvV.  BB..bbbbbbbb..  mmlmmmmdddlmmd
.wwwkkwwwkkwl.  .vvvwwkwwwvvV.  BBBbbbbbbwkbb.  mmmmmmmmllmmmd
.wwwkkwwwkkwl.  .vvvwwkkwwvvV.  .BBbbBbbbkkbbb  mmmddmmmmmmmmd
.wwpwwwwwwwpl.  .vvvvwwwwvvvV.  .BBbBBbbbbbbbp  mmdddlmmmmmmdd
wwwwwwwkkwwwll  .vpvvvvvvvvpV.  BBBbbBbbbpbbb.  mmdddlmmmdmmdd
wwwwwwwRRwwwll  .vvvkwkkwkvvV.  BB..llllllll..  .mmllmmmmlmddd
.wwwwwwwwwwwl.  ..vvvkkkkvvV..  B....llllll...  .mmmmmmmmmddd.
.wwwwwwwwwwll.  ..VVVVVVVVVV..  .......BB.....  ..dmmmmmddddd.
.lwwlwwwwlwll.  ..VV..VV..VV..  ..............  ...ddddddddd..
.ll..llll..ll.  .VVV..VV..VVV.  ..............  .....ddddd....

coin            heart           star            apple
.....yyyy.....  ..............  ......yy......  .......N.ggg..
...yyyyyyyy...  ..rrr....rrr..  ......yy......  ......NNggG...
..ywwYYYYyyY..  .rrrrr..rrrrr.  .....yyyy.....  ..rrr.N.rrr...
.ywyYyyyyYyyY.  rrwwrrrrrrrrrR  .....ywyy.....  .rrrrrNrrrrrr.
.ywYyywyyyYyY.  rwwrrrrrrrrrrR  yyyyywyyyyyyyY  rrwwrrrrrrrrrR
yyyYyywOyyYyYY  rwrrrrrrrrrrrR  yyyyyyyyyyyyYY  rwwrrrrrrrrrrR
yyyYyywOyyYyYY  rrrrrrrrrrrrRR  .yyywyyyyyyyY.  rwrrrrrrrrrrrR
yyyYyywOyyYyYY  .rrrrrrrrrrRR.  ..yyyyyyyyyY..  rrrrrrrrrrrrrR
yyyYyywOyyYyYY  ..rrrrrrrrRR..  ...yyyyyyyY...  rrrrrrrrrrrrRR
.yyYyyyOyyYyY.  ...rrrrrrRR...  ...yyyyyyyY...  rrrrrrrrrrrrRR
.yyyYyyyyYyYY.  ....rrrrRR....  ..yyyyyyyyyY..  .rrrrrrrrrrRR.
..yyyYYYYyYY..  .....rrRR.....  ..yyyYYYYyyY..  .RrrrrrrrrRRR.
...YYyyyYYY...  ......RR......  .yyYY....YYYY.  ..RRrrRRrRRR..
.....YYYY.....  ..............  .YY........YY.  ...RRR..RRR...

key             bomb            flag            tree
..............  ..........y.y.  .yy...........  .....gggg.....
..............  ........nn.o..  .yY...........  ...gggggggg...
..............  .......n..y.y.  .lmrrrr.......  ..ggyggggggG..
.yyyy.........  .....mmmm.....  .lmrrrrrrrRRR.  .ggyggggggrgG.
ywyyyy........  ...dddddddd...  .lmrrwwrrrRRRR  .ggggggggggGG.
yy..yyyyyyyyyy  ..ddlldddddd..  .lmrrwwrrrRRR.  gggrggggggggGG
yy..yYYYYYyYyY  .ddlwddddddkd.  .lmrrrrrrrRRRR  ggggggggrggGGG
yyyyyY....y.yY  .ddldddddddkd.  .lm....rrrRRR.  GggggGgggggGGG
.YYYY.....Y.YY  .ddddddddddkd.  .lm...........  .GGgGGGggGGGG.
..............  .ddddddddddkd.  .lm...........  ..GGGGGGGGGG..
..............  .dddddddddkdd.  .lm...........  .....nNNN.....
..............  ..ddddddkkdd..  .lm...........  .....nnnN.....
..............  ...dddddddd...  .lm...........  .....nnnN.....
..............  .....dddd.....  dddd..........  ....nnnnNN....

brick             grass
oooooooNoooooooN  gggggggggggggggg
oOOOOOONoOOOOOON  ggyggggggggygggg
OOOOOOONOOOOOOON  gggggggggggggggg
NNNNNNNNNNNNNNNN  gGgggGGgggGgggGg
oooNoooooooNoooo  GNGgGNNGgGNGGGNG
OOONoOOOOOONoOOO  NnNGNnnNGNnNNNnN
OOONOOOOOOONOOOO  nnnNnnnnNnnnnnnn
NNNNNNNNNNNNNNNN  nnnnnnnnnnnnnnnn
oooooooNoooooooN  nnnnnnnnnnnsnnnn
oOOOOOONoOOOOOON  nnNNnnnnnnnNnnnn
OOOOOOONOOOOOOON  nnnnnnnnnnnnnnnn
NNNNNNNNNNNNNNNN  nnnnnnnNnnnnnnnn
oooNoooooooNoooo  nnnnnnnnnnnnnNNn
OOONoOOOOOONoOOO  nnnsnnnnnnnnnnnn
OOONOOOOOOONOOOO  nnnNnnnnnNNnnnnn
NNNNNNNNNNNNNNNN  nnnnnnnnnnnnnnnn
"""


def sprites() -> Iterator[tuple[str, Image.Image]]:
    for block in MAPS.strip().split("\n\n"):
        for name, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            yield name, _draw(rows)


def _draw(rows: list[str]) -> Image.Image:
    sprite, margin = Image.new("RGBA", (SIDE, SIDE)), (SIDE - len(rows)) // 2
    for y, row in enumerate(rows):
        for x, letter in zip(range(len(rows)), row, strict=True):
            sprite.putpixel((x + margin, y + margin), ImageColor.getcolor(COLORS[letter], "RGBA"))
    outline = Image.new("RGBA", sprite.size)
    for shift in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        outline.paste(COLORS["k"], shift, sprite)
    return Image.alpha_composite(outline, sprite)


def night_sky() -> Image.Image:
    """Dark blue, with violet and teal clouds, and pines on low hills. It is dark all over."""
    x, y = np.meshgrid(np.linspace(0, 1, 800), np.linspace(0, 1, 500))
    band = x + 0.9 * y - 0.95 + 0.05 * np.sin(9 * x - 5 * y)
    colors = np.zeros((500, 800, 3)) + (6, 8, 28)
    for glow, color in [
        (y**3, (26, 20, 46)),
        (np.exp(-16 * band**2), (10, 12, 26)),
        (np.exp(-30 * band**2 - 12 * (x - 0.72) ** 2), (44, 6, 38)),
        (np.exp(-30 * band**2 - 16 * (x - 0.3) ** 2), (0, 34, 22)),
    ]:
        colors += glow[:, :, None] * color
    colors = colors[::2, ::2].repeat(2, 0).repeat(2, 1)  # which makes a shared page smaller
    colors[y > 0.87 + 0.035 * np.sin(7 * x + 2) + 0.012 * np.sin(19 * x)] = (17, 17, 46)
    ground = 0.95 + 0.02 * np.sin(9 * x) + 0.008 * np.sin(23 * x)
    colors[y > ground] = (4, 6, 16)
    for middle, top in [(0.04, 0.82), (0.075, 0.86), (0.11, 0.84), (0.86, 0.87), (0.9, 0.82)]:
        below = y - top
        colors[abs(x - middle) < 0.13 * below + 0.2 * (below % 0.028) * (below > 0)] = (4, 6, 16)
    return Image.fromarray(colors.clip(0, 99).astype(np.uint8))


if __name__ == "__main__":
    BUNDLED.mkdir(exist_ok=True)
    for name, sprite in sprites():
        sprite.save(BUNDLED / f"{name}.png", optimize=True)
    night_sky().save(SKY, optimize=True)
