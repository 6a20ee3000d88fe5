"""The sea and ice towns of the second side."""

from ..kit.boats import clam, fish
from ..kit.buildings import arch, battlements, cottage, courses, gable
from ..kit.colours import (BARK, BLUE, CORAL, FOAM, GLASS, GOLD, ICE, INK, NAVY, ORANGE, ORCHID, PINK, PURPLE, RED,
                           SAND, SKY, SNOW, STONE, TEAL, TIMBER, WHITE, WOOD, tone)
from ..kit.nature import coral, crown, crystal, land, palm, pine, sea, shoal, sparkle
from ..kit.picture import Picture
from ..kit.props import posts, star
from ..kit.solids import Block, ball, box, cylinder, disc, dome, lathe, prism, shadow


def tidewell(p: Picture) -> None:
    sea(p)
    with p.moved(-18, -8):
        p.shape("M-42 12c14-6 12-44 40-44q16 0 19 15c-12-9-22 2-16 13q4 8 14 10q-28 12-57 6", "#2a72d0")
        p.line("M-31 8c9-8 8-30 24-33M-20 9c4-6 2-20 10-26M-9 8q-3-6-2-13", GLASS, 1.6)
        crown(p, [(-16, -27, 3), (-10, -31, 4), (-2, -32, 4.6), (6, -30, 4.6), (13, -25, 4), (16, -18, 3)], WHITE)
        p.line("M-44 13q5 3 10 1q5 3 10 0q5 3 10-1", FOAM, 1.6)
    shoal(p, 16, -24, 11)
    cottage(p, 16, -24, CORAL, WHITE, 3)
    with p.at(20, 17):
        shoal(p, 0, 0, 16)
        lathe(p, 0, 0, 3, [(10, 0), (10, 8)], STONE, tone(STONE, 0.2))
        disc(p, 0, 0, 11, 7.6, BLUE)
        disc(p, 1, 1, 11, 6, GLASS)
        posts(p, [(-9, 0), (9, 0)], 11, 19, BARK, 2.2)
        posts(p, [(0, 0)], 19, 10, TIMBER, 0.8)
        lathe(p, 0, 0, 14, [(2, 0), (2.8, 5)], WOOD, sides=8, top=SKY)
        gable(Block(p, 0, 0, 31, 19, 9, 0, TIMBER), 6, ORANGE)
        star(p, -17, 1, 3.2, CORAL)


def pearlbay(p: Picture) -> None:
    sea(p, "#4cc7dd")
    bay = [(-39, 34), (-39, -34), (-34, -39), (34, -39), (37, -20), (14, -14), (-6, -6), (-14, 14), (-20, 37)]
    p.rod([(x + 1, y + 1, 0) for x, y in bay[4:]], FOAM, 4)
    prism(p, bay, 0, 2, SAND)
    palm(p, -24, -18, 1.1, 2, True)
    for x, y, roof in ((-4, -27, PINK), (-28, 2, SKY), (22, -28, ORCHID)):
        with p.at(x, y, 2):
            shadow(p, 0, 0, 8)
            cylinder(p, 0, 0, 0, 7.5, 12, WHITE)
            arch(p, -2, -5, 4.6, 8, BLUE)
            dome(p, 0, 0, 12, 8.4, 10, roof)
            ball(p, 0, -24, 2.2, WHITE)
    palm(p, -28, 26, 0.85, 2)
    disc(p, 16, 16, 0, 15, FOAM, 0.7)
    clam(p, 16, 16, 0, 1.55, "#f291b8")
    sparkle(p, 7, -2, 4.5, GOLD)


def coralis(p: Picture) -> None:
    sea(p, "#2fbfc4")
    shoal(p, 0, 0, 29)
    coral(p, -20, 6, 2, "#ff6f7d", 3)
    coral(p, 8, -20, 1.9, ORANGE, 3)
    for x, y, radius, height in ((-4, -4, 9, 24), (-4, 14, 5.5, 12), (14, 0, 6, 15)):
        cylinder(p, x, y, 3, radius, height, "#ffe1dc")
        with p.at(x, y, 3):
            arch(p, -1, -radius * 0.68, radius * 0.7, radius * 1.3, TEAL)
        for whorl in range(4):
            size = (radius + 1.5) * (1 - whorl * 0.24)
            dome(p, x, y, 3 + height + whorl * radius * 0.62, size, radius * 0.95, PINK if whorl % 2 else CORAL)
    coral(p, 24, 12, 0.85, PURPLE, 1)
    coral(p, 8, 26, 0.7, GOLD, 1)
    fish(p, -55, 0, 0.9, GOLD, 15)
    fish(p, 54, -4, 0.8, ORCHID, 30)
    for x, y, radius in ((-57, -12, 2.2), (-60, -19, 1.5), (54, -16, 2)):
        p.ring(x, y, radius, WHITE, 0.8)


def frosten(p: Picture) -> None:
    land(p, SNOW, ICE)
    disc(p, 22, 18, 0, 13, ICE)
    p.line("M-4 21l8-4M3 24l10-5", WHITE, 0.9)
    pine(p, -24, -22, 1.25, snowy=True)
    cottage(p, 12, -20, SNOW, RED, scale=1.35)
    cottage(p, -20, 2, SNOW, WOOD, scale=1.5)
    pine(p, 31, -24, 0.9, snowy=True)
    pine(p, -28, 30, 0.8, snowy=True)
    shadow(p, 6, 26, 6)
    with p.at(6, 26):
        p.line("M-4-9l-6-4M4-9l6-4", BARK, 0.9)
        ball(p, 0, -5, 6.4, WHITE)
        ball(p, 0, -14, 4.6, WHITE)
        p.line("M-3.5-10.5q3.5 2 7 0M2-9.5l1 4", RED, 1.8)
        p.line("M-1.8-15h.01M1.2-15h.01", INK, 1.1)
        p.shape("M0-14.3l-4.5 1.3 4.5.5z", ORANGE)
        cylinder(p, 0, 0, 18, 2.2, 4, NAVY)
    for x, y in ((-34, -40), (36, -44), (22, -52), (-50, -24)):
        sparkle(p, x, y, 2.6, WHITE)


def icehold(p: Picture) -> None:
    land(p, SNOW, "#5a9fdc")
    disc(p, 2, 2, 0, 33, ICE, 0.6)
    crystal(p, -28, 26, 1.2, SKY)
    crystal(p, 26, -28, 1.3, SKY)
    keep = box(p, 0, 0, 0, 34, 34, 17, "#7cc6f5")
    battlements(keep)
    for wall in keep.walls():
        with wall:
            courses(p, 34, 17, 4)
    with keep.left():
        p.shape("M-7 0v-9l7-7 7 7v9z", WHITE)
        p.shape("M-5 0v-8l5-5 5 5v8z", NAVY)
    for x, y, z, radius, height in ((0, 0, 17, 8, 22), (-17, 17, 0, 6, 24), (17, -17, 0, 6, 24), (17, 17, 0, 6, 20)):
        lathe(p, x, y, z, [(radius, 0), (radius * 0.9, height)], "#c6ebff", sides=6)
        lathe(p, x, y, z + height, [(radius * 0.9, 0), (radius * 1.2, 3), (0, radius * 2.8)], "#3d8fe6", sides=6)
        with p.at(x, y, z + height):
            arch(p, -2, -12, 3, 6, NAVY)
    crystal(p, -14, 33, 0.7, SKY)
    crystal(p, 33, 4, 0.8, SKY)
    sparkle(p, 14, -52, 4, WHITE)


PICTURES = (tidewell, pearlbay, coralis, frosten, icehold)
