"""Roofs, windows, doors and whole small buildings."""

from .colours import BARK, CREAM, GLASS, GOLD, LAMP, PAPER, RED, SHADOW, SLATE, WHITE, WOOD, Colour, tone
from .picture import Picture, Spot, around, far_to_near, numbers, project
from .solids import Block, box, cone, cylinder, facet, lathe, lit, loft, prism, shadow


def gable(block: Block, rise: float, colour: Colour, along_y: bool = False, eave: float = 2) -> None:
    """A pitched roof whose ridge runs along x, or along y."""
    p = block.p
    length, span = (block.depth / 2, block.width / 2) if along_y else (block.width / 2, block.depth / 2)

    def spot(along: float, across: float) -> Spot:
        x, y = (across, along) if along_y else (along, across)
        return block.x + x, block.y + y, block.top + rise * (1 - abs(across) / span)

    end, edge = length + eave, span + eave
    front = lit(colour, (rise, 0, span) if along_y else (0, rise, span))
    back = tone(colour, 0.2 if along_y else -0.2)
    p.polygon([spot(-end, 0), spot(end, 0), spot(end, -edge), spot(-end, -edge)], back)
    wall = lit(block.colour, (0, 1, 0) if along_y else (1, 0, 0))
    p.polygon([spot(length, -span), spot(length, 0), spot(length, span)], wall)
    p.polygon([spot(-end, 0), spot(end, 0), spot(end, edge), spot(-end, edge)], front)
    for course in (0.25, 0.5, 0.75):
        p.rod([spot(-end, edge * course), spot(end, edge * course)], tone(front, -0.12), 0.5)
    p.rod([spot(-end, edge), spot(end, edge), spot(end, 0), spot(end, -edge)], tone(colour, -0.3), 1.4)
    p.rod([spot(-end, 0), spot(end, 0)], tone(colour, 0.35), 1.2)


def tiled_roof(block: Block, rise: float, colour: Colour = SLATE, eave: float = 6) -> None:
    """A hanok's hipped roof, with sagging slopes and lifted corners."""
    p, w, d = block.p, block.width / 2 + eave, block.depth / 2 + eave
    ridge = max(w - d * 0.7, 0)
    climb = [step / 4 for step in range(5)]

    def spot(u: float, v: float, t: float) -> Spot:
        lift = eave * 0.6 * abs(u * v) ** 2.5 * (1 - t) ** 2 + 1.5 * t * u * u
        return block.x + u * (w + (ridge - w) * t), block.y + v * d * (1 - t), block.top + rise * t**1.5 + lift

    across = [step / 5 for step in range(-5, 6)]
    for side, light in ((-1.0, -0.1), (1.0, 0.14)):
        for edge, shade in (([(side, v) for v in across], -light * 1.4), ([(u, side) for u in across], light)):
            eaves = [spot(u, v, 0) for u, v in edge]
            hips = [spot(*edge[-1], t) for t in climb] + [spot(u, v, 1) for u, v in reversed(edge)]
            p.polygon(eaves + hips + [spot(*edge[0], t) for t in reversed(climb)], tone(colour, shade))
            if side > 0:
                p.rod([(x, y, z - 0.9) for x, y, z in eaves], "#3fa58a", 1.6)
                for u, v in edge:
                    p.rod([spot(u, v, t) for t in climb], tone(colour, shade - 0.25), 0.7)
                p.rod(eaves, tone(colour, -0.35), 1)
    for u, v in ((-1, 1), (1, 1), (1, -1)):
        p.rod([spot(u, v, t) for t in climb], tone(colour, 0.55), 1.3)
    p.rod([spot(u, 0, 1) for u in across], tone(colour, 0.65), 2)


def vault(block: Block, rise: float, colour: Colour, ribs: Colour, along_y: bool = False) -> None:
    """A half-round roof that runs along x, or along y."""
    p = block.p
    length, span = (block.depth / 2, block.width / 2) if along_y else (block.width / 2, block.depth / 2)

    def hoop(along: float) -> list[Spot]:
        return [(block.x + (-u * span if along_y else along), block.y + (along if along_y else u * span),
                 block.top + v * rise) for u, v in around(11, 1, 0, 198)]

    loft(p, [hoop(-length), hoop(length)], [colour], block.colour)
    for i in range(6):
        rib = hoop(length * (i / 2.5 - 1))
        p.rod(rib[2:] if along_y else rib[:9], ribs, 0.8)


def flat_roof(block: Block, rim: Colour) -> None:
    prism(block.p, block.outline(1), block.top, 2, rim)
    facet(block.p, [(x, y, block.top + 2) for x, y in block.outline(-1.2)], tone(rim, -0.25))


def battlements(block: Block) -> None:
    (x0, y0), _, (x1, y1), _ = block.outline(-1.5)
    columns, rows = round(block.width / 7), round(block.depth / 7)
    merlons = [(x0 + (x1 - x0) * i / columns, y0 + (y1 - y0) * j / rows)
               for i in range(columns + 1) for j in range(rows + 1) if i in (0, columns) or j in (0, rows)]
    facet(block.p, [(x, y, block.top) for x, y in block.outline(-2.5)], tone(block.colour, -0.25))
    for x, y in far_to_near(merlons):
        box(block.p, x, y, block.top, 3, 3, 3, block.colour)


def window(p: Picture, x: float, sill: float, width: float, height: float, glass: Colour = GLASS,
           frame: Colour = WHITE) -> None:
    p.rect(x - width / 2 - 0.7, -sill - height - 0.7, width + 1.4, height + 1.4, frame, 0.5)
    p.rect(x - width / 2, -sill - height, width, height, glass)
    p.shape(f"M{numbers(x - width / 2, -sill - height)}h{numbers(width * 0.7)}L{numbers(x - width / 2, -sill - 1)}",
            WHITE, 0.35)


def windows(p: Picture, count: int, pitch: float, sill: float, width: float, height: float, glass: Colour = GLASS,
            frame: Colour = WHITE) -> None:
    for i in range(count):
        window(p, (i - (count - 1) / 2) * pitch, sill, width, height, glass, frame)


def arch(p: Picture, x: float, sill: float, width: float, height: float, colour: Colour = BARK) -> None:
    side, half = height - width / 2, width / 2
    p.shape(f"M{numbers(x - half, -sill)}v{numbers(-side)}a{numbers(half, half, 0, 0, 1, width, 0)}v{numbers(side)}z",
            colour)


def awning(p: Picture, x: float, y: float, z: float, width: float, colour: Colour, reach: float = 6,
           stripes: int = 7) -> None:
    """A striped canopy that hangs from a sunny wall at (x, y, z)."""
    step, low = width / stripes, z - reach * 0.45
    for i in range(stripes):
        left, cloth = x - width / 2 + i * step, PAPER if i % 2 else colour
        with p.facing_left(left, y + reach, low):
            p.shape(f"M0 0v1a{numbers(step / 2, step / 2.6, 0, 0, 0, step, 0)}v-1z", tone(cloth, -0.12))
        p.polygon([(left, y, z), (left + step, y, z), (left + step, y + reach, low), (left, y + reach, low)], cloth)


def flag(p: Picture, x: float, y: float, z: float, colour: Colour = RED, height: float = 9) -> None:
    with p.at(x, y, z + height):
        p.line(f"M0 0v{numbers(height)}", tone(BARK, 0.3), 0.8)
        p.shape("M.3 0q2.5-1 4.5 .8t4 .8q-2 2.4-4.5 1.9t-4 1.3z", colour)
        p.dot(0, -0.4, 0.9, GOLD)


def cottage(p: Picture, x: float, y: float, roof: Colour, wall: Colour = CREAM, z: float = 0, scale: float = 1) -> None:
    with p.at(x, y, z, scale):
        walls = box(p, 0, 0, 0, 15, 17, 11, wall)
        with walls.right():
            windows(p, 2, 7.5, 3.5, 3.2, 3.6, LAMP, BARK)
        gable(walls, 9, roof, along_y=True)
        box(p, 4, -3, 16, 3, 3, 6, tone(wall, -0.1), top=SLATE)
        with walls.left():
            arch(p, -2.5, 0, 5, 8.5)
            window(p, 3.8, 4, 2.8, 3.4, LAMP, BARK)
            p.dot(0, -13.5, 1.8, BARK)
            p.dot(0, -13.5, 1.1, LAMP)


def turret(p: Picture, x: float, y: float, radius: float, height: float, wall: Colour, roof: Colour,
           z: float = 0) -> None:
    """A round tower under a pointed cap."""
    if z == 0:
        shadow(p, x, y, radius * 1.2)
    cylinder(p, x, y, z, radius, height, wall)
    with p.at(x + radius * 0.5, y + radius * 0.86, z):
        for sill in range(int(height) - 9, 2, -11):
            arch(p, 0, sill, 3.8, 6.2, tone(wall, -0.45))
            arch(p, 0, sill + 0.5, 2.4, 5, LAMP)
    lathe(p, x, y, z + height, [(radius + 1.8, 0), (radius * 0.55, radius), (0, radius * 2.7)], roof, sides=12)
    p.dot(*project(x, y, z + height + radius * 2.7), 1, GOLD)


def steps(p: Picture, x: float, y: float, width: float, count: int, colour: Colour, rise: float = 2) -> None:
    """A flight that comes down from a sunny wall at (x, y)."""
    for i in range(count):
        box(p, x, y + 1.2 + i * 2.4, 0, width, 2.4, (count - i) * rise, colour, casts_shadow=False)


def courses(p: Picture, width: float, height: float, pitch: float = 3) -> None:
    """The joints of planks or masonry across a wall."""
    joints = (f"M{numbers(-width / 2, -row * pitch)}h{numbers(width)}" for row in range(1, int(height / pitch)))
    p.line("".join(joints), SHADOW, 0.4, 0.2)


def storefront(p: Picture, wall: Colour, trim: Colour, glass: Colour = GLASS) -> Block:
    """A shop with a striped awning and no roof yet."""
    shop = box(p, -7, -8, 0, 50, 34, 25, wall)
    with shop.left():
        window(p, -7, 3, 28, 14, glass)
        p.rect(11, -16, 10, 16, tone(trim, -0.2))
        window(p, 16, 5, 5.4, 9, glass)
    with shop.right():
        windows(p, 2, 15, 8, 8, 10, glass)
    awning(p, -7, 9, 23.5, 50, trim, 5, 9)
    return shop


def hanok(p: Picture, x: float, y: float, width: float, depth: float, z: float = 0, pillars: Colour = BARK) -> Block:
    """Paper doors between pillars, ready for a tiled roof."""
    hall = box(p, x, y, z, width, depth, 19, CREAM)
    for wall, length in zip(hall.walls(), (width, depth)):
        bays = round(length / 12)
        pitch = length / bays
        with wall:
            windows(p, bays, pitch, 2, pitch - 6, 11, LAMP, WOOD)
            for bay in range(bays):
                p.line(f"M{numbers((bay + 0.5) * pitch - length / 2)}-2v-11m-3 3.5h6m-6 4h6", WOOD, 0.5)
            p.line("".join(f"M{numbers(i * pitch - length / 2)} 0v-18" for i in range(bays + 1)), pillars, 1.8)
    return hall


def big_top(p: Picture, x: float, y: float, scale: float) -> None:
    with p.at(x, y, 0, scale):
        shadow(p, 0, 0, 13)
        lathe(p, 0, 0, 0, [(14, 0), (13, 13)], RED, PAPER)
        p.shape("M-9 8.8q5-6 6-14q1 8 6 15.2l-7-.1z", tone(RED, -0.7))
        cylinder(p, 0, 0, 12, 15.5, 2.4, GOLD)
        lathe(p, 0, 0, 14.4, [(15.5, 0), (6, 8), (0, 18)], RED, PAPER)
        flag(p, 0, 0, 32, GOLD, 7)


def lighthouse(p: Picture, scale: float) -> None:
    with p.moved(0, 0, scale):
        shadow(p, 0, 0, 9)
        for band in range(4):
            lathe(p, 0, 0, band * 9, [(9 - band * 0.8, 0), (8.2 - band * 0.8, 9)], WHITE if band % 2 else RED)
        arch(p, -3, -6, 5, 8)
        cylinder(p, 0, 0, 36, 8, 1.8, SLATE)
        p.glow(0, -42, 14, LAMP, 0.9)
        lathe(p, 0, 0, 38, [(4.6, 0), (4.6, 9)], LAMP, GOLD, sides=8)
        cone(p, 0, 0, 47, 6.4, 8, RED)
