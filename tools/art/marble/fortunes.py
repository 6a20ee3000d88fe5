"""The Fate cards that bring coins, cost coins, or strike a rival's town."""

from ..kit.buildings import cottage, flag, turret
from ..kit.colours import (BARK, BLUE, CREAM, GOLD, INK, LAMP, LEAF, MINT, NAVY, ORANGE, PAPER, PINE, PINK, PURPLE, RED,
                           SEATS, SHADOW, SKIN, SKY, SLATE, SOIL, STEEL, STONE, STRAW, TIMBER, WHITE, WOOD, Colour,
                           tone)
from ..kit.nature import flame, land, patch, rock, smoke, sparkle, trail, tree
from ..kit.picture import Picture, around
from ..kit.props import coin, coin_stack, crate, fence, star
from ..kit.solids import ball, cylinder, disc
from .journeys import scroll


def treasure(p: Picture) -> None:
    p.oval(0, 32, 56, 9, SHADOW, 0.2)
    p.shape("M-36-10l-5-30q0-12 12-12h58q12 0 12 12l-5 30z", WOOD)
    p.shape("M-30-10l-4-30q0-5 6-5h56q6 0 6 5l-4 30z", BARK)
    p.glow(0, -16, 46, LAMP, 1)
    for x, y in ((-8, -22), (9, -24), (-20, -14), (22, -14), (0, -12), (-29, -6), (30, -6), (-12, -6), (13, -6)):
        coin(p, x, y, 8)
    p.rect(-39, -4, 78, 37, WOOD, 3)
    p.line("M-37 10h74M-37 21h74", BARK, 0.9)
    p.line("M-38-3h76M-27-3v34M27-3v34", GOLD, 5)
    p.rect(-7, -3, 14, 17, GOLD, 3)
    p.line("M0 4v5", INK, 3)
    coin(p, -52, 27, 8)
    with p.moved(54, 32):
        coin_stack(p, 0, 0, 4, 7)
    for x, y, size in ((-52, -36, 7), (54, -24, 6), (14, -32, 6)):
        sparkle(p, x, y, size, WHITE)


def harvest(p: Picture) -> None:
    p.oval(0, 35, 60, 7, SHADOW, 0.2)
    for turn in (-36, 36, -18, 18, 0):
        with p.moved(-6, 10, 1, turn):
            p.line("M0 25v-68", tone(STRAW, -0.25), 2.4)
            for y in range(-64, -36, 7):
                for mirror in (False, True):
                    with p.moved(0, y, mirror=mirror):
                        p.shape("M0 7q-9-3-7-12q8 3 7 12", GOLD if mirror else "#dc9422")
    p.line("M-12 10h12M-6 10l-9 10M-6 10l8 11", RED, 4)
    for x, radius, light in ((27, 12, -0.15), (49, 12, -0.15), (38, 11, 0)):
        p.oval(x, 20, radius, 16, tone(ORANGE, light))
    p.line("M38 5q0-6 5-8", PINE, 3.4)
    for x, y in ((-48, 26), (-34, 29)):
        ball(p, x, y, 8.5, RED)
        p.line(f"M{x} {y - 7}l3-4", PINE, 2)


def birthday(p: Picture) -> None:
    for (x, y), colour in zip(((-56, -38), (-44, -20), (46, -42), (59, -22)), SEATS):
        p.line(f"M{x} {y}q-4 22 2 40", WHITE, 0.8)
        ball(p, x, y, 10, tone(colour, -0.08), 1.18)
    with p.moved(0, 16):
        cylinder(p, 0, 0, -3, 33, 3, WHITE)
        cylinder(p, 0, 0, 0, 26, 17, PINK, PAPER)
        cylinder(p, 0, 0, 17, 17, 14, WOOD, PAPER)
        for berry in around(6, 22, -30, 180):
            with p.at(*berry, 19):
                ball(p, 0, 0, 3.4, RED)
        for x, colour in ((-7, BLUE), (0, RED), (7, MINT)):
            p.rod([(x, -x, 30), (x, -x, 47)], colour, 3.4)
            flame(p, x, -x, 50, 0.8)


def charter(p: Picture) -> None:
    land(p)
    tree(p, -30, -28, 1.3)
    patch(p, 4, 4, 46, 46, SOIL)
    fence(p, (-20, -20), (28, -20), 6)
    fence(p, (-20, -20), (-20, 28), 6)
    with p.at(6, 6, 0, 3):
        flag(p, 0, 0, 0, RED, 17)
    with p.moved(44, 16, 0.45, 12):
        scroll(p, PAPER)
        p.line("M-30-18h60M-30-4h60M-30 10h26", WOOD, 4)
        ball(p, 22, 18, 13, RED)


def bandits(p: Picture) -> None:
    p.oval(4, 37, 56, 6, SHADOW, 0.2)
    p.shape("M32-16c-22 14-24 52 6 52s30-38 6-52l7-11h-26z", TIMBER)
    p.line("M31-16h14", BARK, 3)
    coin(p, 39, 13, 11)
    p.shape("M-48 37q0-32 30-32t30 32z", NAVY)
    p.dot(-18, -16, 24, SKIN)
    p.shape("M-43-11q25 6 50 0q-4 20-25 32q-21-12-25-32M-41-10l-15-4 4 13z", RED)
    p.line("M-37-20q9-4 19 0q10-4 19 0", INK, 11)
    for x in (-28, -8):
        p.oval(x, -21, 4.6, 2.8, WHITE)
        p.dot(x + 2, -21, 2, INK)
    p.shape("M-38-34l5-22q15 6 30 0l5 22z", SLATE)
    p.line("M-54-36q36 10 72 0", tone(SLATE, -0.3), 7)


def repairs(p: Picture) -> None:
    land(p)
    cottage(p, -6, -1, BLUE, scale=2.1)
    with p.facing_right(16, -4):
        p.line("M-5 0l2-38M5 0l2-38" + "".join(f"M{-4.6 + i * 0.35:g} {-5 - i * 7}h10" for i in range(5)), TIMBER, 2)
    crate(p, 8, 29, size=10)
    with p.moved(48, -28, 1, -38):
        p.line("M0-8v44", WOOD, 6)
        p.rect(-16, -18, 30, 14, SLATE, 3)
        p.rect(-16, -18, 30, 5, STEEL, 2.5)
    sparkle(p, 20, -32, 7, WHITE)


def feast(p: Picture) -> None:
    with p.moved(0, 2):
        p.line("M-44 14q2 14-6 24M44 14q-2 14 6 24M0 24v16", BARK, 6)
        cylinder(p, 0, 0, -4, 46, 4, tone(RED, -0.2))
        dishes = ((-24, -20, ORANGE), (-28, 6, LEAF), (6, -30, RED), (-10, 28, WHITE), (30, -8, GOLD), (22, 22, PINK))
        for x, y, food in dishes[:3]:
            dish(p, x, y, food)
        disc(p, 0, 0, 1, 17, PAPER)
        ball(p, -2, -9, 17, WOOD, 0.75)
        p.line("M10-12l12-11", PAPER, 3.6)
        p.oval(8, -9, 9, 7, tone(WOOD, -0.15))
        for x, y, food in dishes[3:]:
            dish(p, x, y, food)
        smoke(p, -4, 4, 26, 2)


def dish(p: Picture, x: float, y: float, food: Colour) -> None:
    cylinder(p, x, y, 0, 8, 5, CREAM)
    with p.at(x, y, 7):
        ball(p, 0, 0, 9, food, 0.6)


def quake(p: Picture) -> None:
    land(p)
    trail(p, "M-38-30l20 12-2 12 18 2 4 16 16 2 2 12 18 8M2 12l-14 10 2 14", INK, 4.5)
    with p.moved(28, -4, 1, 17):
        cottage(p, 0, 0, RED, scale=1.8)
    with p.moved(-38, 2, 1, -20):
        turret(p, 0, 0, 7, 26, PAPER, BLUE)
    for x, y, radius in ((6, 30, 5), (30, 12, 4), (-18, 12, 3)):
        rock(p, x, y, radius, radius * 1.3)
    p.line("M62-38l5 6-4 6 5 6M70-44l6 8M-68-24l-4 6 5 6-4 6M-10-44l4-7 4 6 4-7", WHITE, 2.2)


def dragon(p: Picture) -> None:
    scales = "#2fa36b"
    for size, colour in ((1, RED), (0.78, ORANGE), (0.5, LAMP)):
        with p.moved(2, -10, size, 12):
            p.shape("M0 0q24-6 40-24l-1 10 25-10-8 14 18 2-14 9 12 14-20-3 4 16q-24-24-56-28", colour)
    p.shape("M-56 6l-18-4 14-10-14-10 18-4-8-14 20 4z", ORANGE)
    p.shape("M-68 40q2-40 16-62l30 14q-8 24 0 48z", scales)
    p.shape("M-36 40q-6-24 2-44l12-4q-8 24 0 48z", LAMP)
    p.shape("M-44-34q-12-10-12-24q10 12 22 16zM-32-38q-5-10-2-20q4 10 12 18z", PAPER)
    p.shape("M-36-14l38 12q-2 9-14 8q-22-2-32-12z", tone(scales, -0.25))
    p.shape("M-54-20q0-24 26-22q10 2 14 8l18 2q9 4 4 14l-42 10q-18 2-20-12", scales)
    p.shape("M-16-12l4 6 2-8zM-4-15l4 6 2-8z", WHITE)
    p.oval(-27, -28, 5.5, 4.5, LAMP)
    p.line("M-26-30v5M-34-35l14 5M1-27h.1", INK, 2.2)


def ghost(p: Picture, x: float, y: float, scale: float, turn: float) -> None:
    with p.moved(x, y, scale, turn):
        p.glow(0, 0, 26, SKY, 0.7)
        p.shape("M-13-6a13 13 0 0 1 26 0l7 3-7 6 1 15-6-4-4 5-4-5-5 5-4-5-5 4 1-15-7-6z", WHITE)
        for u, v, radius in ((-5, -7, 2.2), (5, -7, 2.2), (0, 1, 2.6)):
            p.oval(u, v, radius, radius * 1.4, INK)


def ghosts(p: Picture) -> None:
    p.dot(-10, -44, 17, LAMP)
    land(p, "#5f5a91", NAVY)
    cottage(p, -8, -8, NAVY, STONE, scale=1.9)
    ghost(p, 44, -22, 1.45, 12)
    ghost(p, -48, -12, 1.05, -16)
    ghost(p, 12, 18, 0.7, 6)


def decree(p: Picture) -> None:
    with p.moved(0, 0, 0.95):
        scroll(p, PAPER)
        p.line("M-32-6h64M-32 4h64M-32 14h34M-32 24h22", WOOD, 2.2)
        p.shape("M18 22l-6 20 7-3 4 5 3-18 5 17 3-6 7 2-9-19z", PURPLE)
        ball(p, 25, 20, 9, RED)
        star(p, 25, 20, 5.5)
    with p.moved(0, -34, 1, -6):
        p.shape("M-24 14l-6-32 17 13 13-19 13 19 17-13-6 32z", GOLD)
        p.rect(-26, 9, 52, 8, "#dc9422", 3)
        for x, y, colour in ((-30, -18, BLUE), (0, -23, RED), (30, -18, BLUE), (0, 2, RED)):
            ball(p, x, y, 4, colour)


PICTURES = (treasure, harvest, birthday, charter, bandits, repairs, feast, quake, dragon, ghosts, decree)
