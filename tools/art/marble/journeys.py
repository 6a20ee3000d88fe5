"""The Fate cards that move a token, and those that are kept."""

from ..kit.boats import sailboat
from ..kit.buildings import cottage, flag
from ..kit.colours import (BARK, BLUE, CORAL, CREAM, FOAM, GLASS, GOLD, INK, LAMP, MINT, NAVY, ORANGE, ORCHID, PAPER,
                           PINK, PURPLE, RED, SAND, SEATS, SHADOW, SKY, SLATE, STEEL, WATER, WHITE, WOOD, Colour, tone)
from ..kit.nature import bush, cloud, land, pine, sea, sparkle, street, trail, tree
from ..kit.picture import Picture, around, through
from ..kit.props import bunting, coin, pawn, person, posts, star
from ..kit.solids import ball, cylinder


def scroll(p: Picture, sheet: Colour) -> None:
    """Unrolled sideways, with 88 by 60 to write on."""
    p.rect(-46, -30, 96, 68, SHADOW, 3, 0.2)
    p.rect(-48, -34, 96, 68, sheet)
    for x in (-54, 44):
        p.line(f"M{x + 5} -42v84", BARK, 4)
        p.rect(x, -37, 10, 74, CREAM, 3)
        p.rect(x + 6, -37, 4, 74, tone(CREAM, -0.2), 2)


def homeward(p: Picture) -> None:
    land(p)
    trail(p, "M-12-6C-10 20 24 4 24 36", SAND, 10)
    tree(p, -30, 14, 1.2)
    cottage(p, -10, -15, RED, scale=1.8)
    flag(p, 22, -26, 0, GOLD, 34)
    bush(p, 30, -12, 1.2, bloom=PINK)
    pawn(p, 22, 27, 0, CORAL, 1.9)


def parade(p: Picture) -> None:
    street(p)
    posts(p, [(-34, 32), (-34, -34), (32, -34)], 0, 30)
    bunting(p, (-34, 32, 30), (-34, -34, 30), 8)
    bunting(p, (-34, -34, 30), (32, -34, 30), 8)
    for (x, y), colour in zip(((-20, 2), (2, -18), (-4, 24), (26, -2)), SEATS):
        with p.at(x, y):
            p.line("M5-12q4-10 5-22", INK, 0.5)
            ball(p, 10, -38, 6, colour, 1.15)
        person(p, x, y, colour, scale=2.1)
    person(p, 18, 18, RED, scale=2.6)
    cylinder(p, 26, 24, 2, 7, 9, BLUE, PAPER)


def rift(p: Picture) -> None:
    p.glow(0, -10, 58, PURPLE, 0.9)
    tear = [(8, -50), (10, -30), (24, -22), (17, -6), (27, 8), (8, 22), (-6, 50), (-9, 26), (-24, 16), (-17, 0),
            (-26, -14), (-8, -26)]
    for size, colour in ((1, WHITE), (0.9, ORCHID), (0.72, "#251c47")):
        with p.moved(0, -10, size):
            p.shape(through(tear), colour)
    for x, y, size in ((0, -12, 9), (7, -24, 3), (-6, 2, 4), (-46, -40, 6), (50, 18, 5)):
        sparkle(p, x, y, size, WHITE)
    with p.moved(-54, 22, 1, 48):
        pawn(p, 0, 0, 0, CORAL, 2)
    for x, y, turn in ((42, -34, 20), (54, -12, 70), (36, 26, 130)):
        with p.moved(x, y, 1, turn):
            p.shape("M0-7l5 9-9 3z", PURPLE)


def tailwind(p: Picture) -> None:
    sea(p)
    sailboat(p, 12, 6, RED, 2.2)
    p.line("M-52-42h30c12 0 10-14 2-11M-48-31h28M-66-20h36c12 0 10 14 2 11", WHITE, 3.2)
    cloud(p, -58, -34, 1.5)


def fog(p: Picture) -> None:
    land(p, "#8fae96", SLATE)
    for x, y, scale in ((-20, -16, 1.45), (8, -28, 1.3), (-28, 14, 1.3)):
        pine(p, x, y, scale, "#6f909a")
    p.line("M-60-24h56M14-34h42M-30-44h30M20-8h46M-68-6h36", WHITE, 10, 0.7)
    p.line("M12 20v-46", BARK, 3.4)
    p.shape("M26-26h-28l-7 6 7 6h28z", WOOD)
    p.shape("M2-10h26l6 5-6 5h-26z", tone(WOOD, 0.3))
    p.glow(-18, 4, 20, LAMP, 0.9)
    pawn(p, 2, 22, 0, CORAL, 1.6)
    p.line("M-52 22h60M22 16h34M-14 33h44", WHITE, 9, 0.75)


def shipwreck(p: Picture) -> None:
    for x, y in ((-40, -46), (44, -44)):
        p.line(f"M{x - 14} {y}h28M{x - 4} {y - 7}h8", SLATE, 13)
    p.shape("M48-38l-9 17h7l-5 16 15-21h-8l5-12z", GOLD)
    with p.moved(-2, 12, 1, -24):
        p.line("M0-8v-54", BARK, 3.4)
        p.shape("M2-58h26l-5 10 7 7-9 4 4 13-9-5-6 6-8-3z", PAPER)
        p.shape("M-1-62l-15 4 15 5z", RED)
        p.shape("M-42-10h76l14-8q-6 34-30 36h-44q-14-6-16-28", WOOD)
        p.line("M-39-2h78M-34 7h66", BARK, 1)
        p.shape("M14-6l6 4 6-3-1 8 4 5-8 1-6 4-1-8-4-4z", INK)
    for drop, colour in ((0, FOAM), (3, WATER), (14, BLUE)):
        p.shape(f"M-66 {16 + drop}" + "q11 9 22 0" * 6 + "V32q0 9-9 9h-114q-9 0-9-9z", colour)


def star_map(p: Picture) -> None:
    with p.moved(0, -10, 1.1, -4):
        scroll(p, NAVY)
        p.ring(0, 0, 28, SKY, 0.6, 0.5)
        dipper = [(-34, 8), (-22, -4), (-10, -2), (0, 4), (2, 20), (20, 22), (24, 6)]
        p.line(through([*dipper, dipper[3]]), GLASS, 1)
        p.line("M24 6l3-18", GOLD, 1, dashes="1 3")
        for x, y in dipper:
            sparkle(p, x, y, 4.5, WHITE)
        p.glow(28, -20, 15, LAMP)
        star(p, 28, -20, 9)
        p.shape("M-26-28a8 8 0 1 0 7 11a7 7 0 0 1-7-11", LAMP)


def griffin(p: Picture) -> None:
    fur = "#d99a45"
    cloud(p, -52, 26, 1.6)
    cloud(p, 54, 28, 1.2)
    wing = "M8-8q-4-34-46-48q-2 10 8 16q-10-1-12 2q4 9 14 10q-8 2-8 5q6 6 16 5q0 10 28 10"
    with p.moved(12, 2, 0.88, 28):
        p.shape(wing, tone(STEEL, -0.1))
    p.line("M-30 2q-18 4-24-12", fur, 3)
    p.oval(-55, -14, 4, 6, BARK)
    p.line("M-24 8l-10 12-10 2M12 10l14 10 8-2", tone(fur, -0.2), 6)
    p.oval(-6, 3, 28, 13, fur)
    p.line("M-18 8l-5 16-10 4", fur, 7)
    p.line("M16 8l18 2 5 7", GOLD, 5.5)
    p.shape("M6-4q8-8 12-22l-6-8 11 2q20-6 22 10l-8 8q-2 16-12 26l-4-6-5 5-3-7-6 1z", WHITE)
    p.shape("M41-28q16 0 14 15q-6-6-18-3z", ORANGE)
    p.dot(35, -25, 2.2, INK)
    with p.moved(-4, 6):
        p.shape(wing, PAPER)
        p.line("M0-14l-22-22M-4-12l-20-12", STEEL, 1.4)


def invitation(p: Picture) -> None:
    with p.moved(0, 0, 1, -7):
        p.shape("M-44-14l44-34 44 34v48h-88z", tone(CREAM, -0.25))
        p.rect(-33, -52, 66, 66, WHITE, 3)
        p.shape("M-18-22h36v14h-36z", GOLD)
        p.shape("M0-44l24 22h-48z", RED)
        p.shape("M0-44l9 22h-18zM-5-8l5-11 5 11z", PAPER)
        p.shape("M-44-14l44 26 44-26v48h-88z", CREAM)
        p.line("M-43 33l43-22 43 22", tone(CREAM, -0.2), 1.2)
        ball(p, 0, 12, 9, RED)
        star(p, 0, 12, 5.5)
    for x, y, colour in ((-58, -34, PINK), (58, -40, PURPLE), (62, 8, ORANGE)):
        sparkle(p, x, y, 7, colour)


def escape(p: Picture) -> None:
    for drop, colour in ((0, FOAM), (3, WATER)):
        p.oval(0, 22 + drop, 66 - drop, 17 - drop / 2, colour)
    p.ring(0, -10, 31, tone(RED, -0.3), 21)
    p.ring(-1, -12, 31, PAPER, 19)
    for turn in range(20, 360, 90):
        with p.moved(-1, -12, 1, turn):
            p.shape("M21.5 0h19a40.5 40.5 0 0 1-11.9 28.6l-13.4-13.4a21.5 21.5 0 0 0 6.3-15.2", RED)
    p.line("M36-30q26-2 20 18t14 26", WOOD, 2.4)


def waiver(p: Picture) -> None:
    with p.moved(0, -10, 1.1, -10):
        ticket = "M-54-28h108v19a9 9 0 0 0 0 18v19h-108v-19a9 9 0 0 0 0-18z"
        with p.moved(2, 4):
            p.shape(ticket, SHADOW, 0.25)
        p.shape(ticket, PAPER)
        p.line("M20-25v50", WOOD, 1.2, dashes="2 4")
        star(p, 33, 0, 9, MINT)
        coin(p, -14, 0, 15)
        p.ring(-13, 0, 21, RED, 4)
        p.line("M-27 14l28-28", RED, 4)


def ward(p: Picture) -> None:
    p.glow(0, -10, 55, WHITE, 0.9)
    with p.moved(0, -10):
        p.line("".join(through([(u * 0.85, v * 0.85), (u, v)]) for u, v in around(12, 52, 15)), GOLD, 2.6)
    shield = "M0-40q16 10 34 9q2 54-34 74q-36-20-34-74q18 1 34-9"
    for size, colour in ((1, GOLD), (0.85, BLUE)):
        with p.moved(0, -10, size):
            p.shape(shield, colour)
    p.shape("M0-44q14 8 29 7.6q1 46-29 63z", SHADOW, 0.18)
    p.shape("M-11 8l2-24-4-3v-11h6v4h4v-4h6v4h4v-4h6v11l-4 3 2 24h-7v-8q-4-6-8 0v8z", PAPER)


PICTURES = (homeward, parade, rift, tailwind, fog, shipwreck, star_map, griffin, invitation, escape, waiver, ward)
