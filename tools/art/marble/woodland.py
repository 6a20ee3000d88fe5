"""The green towns of the first side."""

from ..kit.buildings import arch, battlements, cottage, courses, tiled_roof, windows
from ..kit.colours import (BARK, BRICK, CORAL, CREAM, GOLD, INK, LAMP, LEAF, LIME, ORANGE, PAPER, PAVING, PINE, RED,
                           SAND, STONE, STRAW, TIMBER, WHITE, WOOD, Colour, tone)
from ..kit.nature import bush, crown, land, patch, rock, trail, tree
from ..kit.picture import Picture, through
from ..kit.solids import ball, box, cylinder, dome, lathe, shadow


def toadstool(p: Picture, x: float, y: float, scale: float, cap: Colour = RED, lived_in: bool = False) -> None:
    with p.at(x, y, 0, scale):
        shadow(p, 0, 0, 8)
        lathe(p, 0, 0, 0, [(6.5, 0), (7, 5), (5, 17)] if lived_in else [(3, 0), (2.5, 16)], CREAM)
        if lived_in:
            arch(p, -3, -4.4, 5.4, 9.5)
            p.dot(4.6, -2.5, 2.2, BARK)
            p.dot(4.6, -2.5, 1.5, LAMP)
        dome(p, 0, 0, 16, 11.5, 13, cap)
        for u, v, radius in ((-9, -18, 2.4), (-2, -25, 2.2), (1, -15, 3), (8.5, -21, 2), (10.5, -14.5, 1.5)):
            p.oval(u, v, radius, radius * 0.8, PAPER)


def burrow(p: Picture, x: float, y: float, scale: float, door: Colour) -> None:
    with p.at(x, y, 0, scale):
        shadow(p, 0, 0, 15)
        dome(p, 0, 0, 0, 15, 21, "#62b04c")
        cylinder(p, 2, -6, 16, 2, 8, STONE, INK)
        with p.facing_left(5, 13):
            arch(p, 0, 0, 14, 14, STONE)
            p.dot(0, -6, 5.6, door)
            p.line("M-2-11v10M2-11v10", tone(door, -0.25), 0.5)
            p.dot(3.2, -5.5, 0.8, PAPER)
        p.dot(10, -4, 3.4, STONE)
        p.dot(10, -4, 2.3, LAMP)
        crown(p, [(-9, -15, 3), (-4, -18, 3.6), (-13, -10, 2.5)], LIME)


def mossby(p: Picture) -> None:
    land(p, "#7fc25c")
    trail(p, "M30 32q-22 0-22-14", SAND)
    toadstool(p, -18, -12, 1.5, lived_in=True)
    burrow(p, 16, -20, 0.95, ORANGE)
    burrow(p, -12, 17, 1.05, GOLD)
    rock(p, 30, 4, 5, 5, top=LEAF)
    toadstool(p, 22, 14, 0.45)
    toadstool(p, 31, 17, 0.3, ORANGE)


def fern(p: Picture, x: float, y: float, scale: float, colour: Colour) -> None:
    with p.at(x, y, 0, scale):
        shadow(p, 0, 0, 4)
        for turn, mirror, light in ((-12, False, -0.15), (-2, True, 0), (28, False, -0.08), (34, True, 0.15)):
            with p.moved(0, 0, 1, -turn if mirror else turn, mirror):
                spine = [(0.09 * i**2.1, -2.9 * i + 0.06 * i * i) for i in range(10)]
                blades = (through([(u - reach, v - reach * 0.8), (u, v), (u + reach, v - reach * 0.1)])
                          for i, (u, v) in enumerate(spine[2:]) for reach in [3.6 - i * 0.42])
                p.line(through(spine), tone(colour, light - 0.15), 0.7)
                p.line("".join(blades), tone(colour, light), 1.35)


def fernley(p: Picture) -> None:
    land(p, "#a9d870")
    trail(p, "M6 14q2 14 22 18", SAND)
    fern(p, -22, -2, 1.9, PINE)
    fern(p, 0, -22, 1.9, PINE)
    shadow(p, -2, -2, 14)
    cylinder(p, -2, -2, 0, 12, 15, CREAM)
    with p.at(-2, -2):
        arch(p, -4, -8.2, 7, 12)
        p.dot(8, -1.5, 2.8, BARK)
        p.dot(8, -1.5, 1.9, LAMP)
    lathe(p, -2, -2, 15, [(15, 0), (10, 9), (3, 16), (0, 23)], STRAW, tone(STRAW, -0.08))
    p.line("M0-39c-1-12 11-14 11-7c0 5-7 5-6 1", LIME, 2.2)
    fern(p, -14, 28, 1.15, "#2f9a55")
    fern(p, 29, -8, 1.15, "#2f9a55")
    toadstool(p, 30, 16, 0.35)


def elmgate(p: Picture) -> None:
    land(p)
    patch(p, 2, 14, 15, 50, PAVING, 0)
    tree(p, -28, -8, 1.75, "#6dbb4a")
    tree(p, 14, -26, 2, LEAF)
    for x, width, height in ((-26, 22, 13), (2, 34, 21), (28, 18, 13)):
        wall = box(p, x, 4, 0, width, 16 if height > 20 else 8, height, "#d3cbc2")
        with wall.left():
            courses(p, width, height, 4)
            if height > 20:
                arch(p, 0, 0, 19, 18.5, PAPER)
                arch(p, 0, 0, 15, 16.5, BARK)
                p.line("M0 0v-16M-7-4h14M-7-9h14", tone(BARK, -0.4), 0.7)
        if height < 20:
            battlements(wall)
        else:
            loft_room = box(p, x, 4, height, 26, 11, 11, RED)
            with loft_room.left():
                windows(p, 3, 8, 1.5, 4.6, 6, LAMP, PINE)
            tiled_roof(loft_room, 10, "#3f7566")
    tree(p, -26, 28, 1.05, "#6dbb4a")
    bush(p, 26, 26, 1.2, bloom=WHITE)


def oakrest(p: Picture) -> None:
    land(p)
    shadow(p, 0, 0, 24)
    p.shape("M-20 12q10-8 9-26l-14-16 6-4 15 12 2-14h8l1 14 15-10 4 5-15 14q-1 17 11 25l-13-2-7 6-9-6z", "#8a5634")
    p.shape("M5-15l21-14-15 14q-1 17 11 27l-13-2-7 6q6-14 3-31", BARK)
    crown(p, [(-12, -48, 13), (10, -49, 13), (-29, -36, 12), (29, -37, 12), (-40, -26, 8), (41, -27, 8), (0, -38, 13),
              (-16, -30, 9), (17, -31, 9)], "#5aa843")
    arch(p, -3, -11, 10, 15, TIMBER)
    arch(p, -3, -11, 7.5, 13.5, RED)
    p.dot(-1, -12, 3.2, TIMBER)
    p.dot(-1, -12, 2.2, LAMP)
    box(p, 12, -12, 22, 20, 20, 1.5, WOOD)
    cottage(p, 12, -12, ORANGE, z=23.5, scale=0.85)
    p.line("M-32-24v26M-23-23v28", TIMBER, 0.7)
    p.line("M-34 2l13 3.5", BARK, 2)
    for x, y in ((28, 8), (12, 30)):
        with p.at(x, y, 4):
            shadow(p, 4, 4, 3)
            ball(p, 0, 0, 4, WOOD, 1.2)
            p.shape("M-4.8-1q0-5 4.3-5v-2h1v2q4.3 0 4.3 5z", BARK)
    bush(p, -28, 28)
    bush(p, 30, -26)


def yewdale(p: Picture) -> None:
    land(p)
    yew = "#1f6b52"
    for x, y, radius, height in ((-17, -17, 21, 17), (18, -20, 17, 12)):
        dome(p, x, y, 0, radius, height, "#7dc058")
    cottage(p, -15, -15, BRICK, z=14, scale=1.15)
    trail(p, "M2 4q14 6 8 16t10 15", SAND)
    for x, y, z, scale in ((12, -26, 10, 0.95), (-29, 10, 0, 1.25), (26, -16, 6, 1), (-24, 28, 0, 1), (30, 6, 0, 0.85),
                           (-6, 22, 0, 0.8)):
        with p.at(x, y, z, scale):
            shadow(p, 0, 0, 5)
            p.line("M0 0v-4", BARK, 2)
            lathe(p, 0, 0, 3, [(3.5, 0), (5.6, 6), (4.6, 15), (0, 29)], yew, sides=9)
            p.line("M-4-9h.01M2-14h.01M-2-19h.01M3-6h.01", CORAL, 1.7)
    for x, y in ((27, 22), (4, 33)):
        with p.at(x, y):
            p.line("M-2 0v-3M2.5 0v-3", INK, 1)
            crown(p, [(-1.5, -5, 3), (2, -5, 3), (0, -6.5, 2.6)], WHITE)
            p.oval(-4.4, -6, 1.7, 2, INK)


PICTURES = (mossby, fernley, elmgate, oakrest, yewdale)
