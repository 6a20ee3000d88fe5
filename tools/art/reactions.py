"""What players send each other with one key: Hanpan's die, pulling faces, two hands and a heart.

Each has a colour and an outline of its own, so that they can be told apart at 24 units wide.
"""

from .kit.colours import CORAL, GOLD, INK, LAMP, MINT, ORCHID, PINK, RED, SKIN, SKY, WATER, WHITE, Colour, tone
from .kit.nature import sparkle
from .kit.picture import Picture

SIDES = (-1, 1)


def head(p: Picture, colour: Colour) -> None:
    p.rect(-25, -24, 50, 50, tone(colour, -0.28), 14)
    p.rect(-25, -24, 50, 45.5, colour, 14)
    p.line("M-20-10q0-9 9-9", WHITE, 2.2, 0.55)


def tear(p: Picture, x: float, y: float, turn: float) -> None:
    with p.moved(x, y, 1, turn):
        p.shape("M0-7q5 7 4.6 9.5a4.6 4.6 0 0 1-9.2 0q-.4-2.5 4.6-9.5", WATER)
        p.dot(-1.5, 2.5, 1.2, WHITE, 0.8)


def hand(p: Picture, colour: Colour) -> None:
    for shade, grown in ((tone(colour, -0.45), 2), (colour, 0)):
        p.line("M0 6v7", shade, 23 + grown)
        p.line("M-8 12l-8-12", shade, 7 + grown)
        for x, tip in ((9, -11), (3.2, -17), (-2.6, -19), (-8.4, -15)):
            p.line(f"M{x} 4V{tip}", shade, 5.2 + grown)
    p.rect(-10, 21, 20, 7, CORAL, 2.5)


def like(p: Picture) -> None:
    for shade, grown in ((tone(SKIN, -0.45), 2), (SKIN, 0)):
        p.line("M-4 2q8-10 7-24", shade, 10 + grown)
        p.line("M0 6v10", shade, 20 + grown)
        for y, tip in ((22, 15), (15, 18), (8, 20), (0.5, 20)):
            p.line(f"M4 {y}H{tip}", shade, 7 + grown)
    p.line("M12 4.3h10M12 11.6h8M12 18.6h6", tone(SKIN, -0.45), 1)
    p.rect(-24, -4, 14, 32, SKY, 4)
    sparkle(p, 21, -19, 7, LAMP)


def clap(p: Picture) -> None:
    p.line("M-21-19l-6-4M-13-24l-2-5M-24-10l-6 0M22-19l5-5M26-10l4-1", GOLD, 2.8)
    with p.moved(9, 1, 0.95, 8):
        hand(p, tone(SKIN, -0.12))
    with p.moved(-3, 3, 0.95, -22):
        hand(p, SKIN)


def laugh(p: Picture) -> None:
    with p.moved(0, 0, 1, -9):
        head(p, GOLD)
        p.line("M-15-12l8 4-8 4M15-12l-8 4 8 4", INK, 3.2)
        p.shape("M-14 2h28q-1 16-14 16t-14-16", INK)
        p.shape("M-7.5 15.6q7.5-9 15 0q-7.5 4.8-15 0", CORAL)
        p.shape("M-12 3.5h24l-.8 3.5h-22.4z", WHITE)
        for side in SIDES:
            tear(p, side * 24, 1, -side * 45)


def wow(p: Picture) -> None:
    head(p, MINT)
    for side in SIDES:
        p.oval(side * 10.5, -7, 7.5, 8.5, WHITE)
        p.dot(side * 10, -6.5, 3.4, INK)
    p.oval(0, 11, 6, 7.5, INK)
    p.oval(0, 15, 3.6, 2.6, CORAL)
    sparkle(p, 23, -22, 9, LAMP)
    sparkle(p, -26, 19, 5.5, LAMP)


def cry(p: Picture) -> None:
    head(p, tone(SKY, 0.15))
    for side in SIDES:
        p.line(f"M{side * 14} -1V23", WHITE, 6, 0.85)
        p.oval(side * 17, 26, 12, 3.6, "#dff6ff")
        p.line(f"M{side * 6} -5q{side * 6} 4 {side * 13} 0M{side * 6} -15q{side * 4} 4 {side * 10} 4", INK, 3)
    p.shape("M-8 15q0-11 8-11t8 11q-8-2.5-16 0", INK)


def angry(p: Picture) -> None:
    head(p, tone(RED, 0.15))
    for side in SIDES:
        p.dot(side * 10, -3, 3.8, INK)
        p.line(f"M{side * 4} -7l{side * 13} -6", INK, 3.8)
    p.rect(-12, 6, 24, 11, INK, 5)
    p.rect(-10, 8, 20, 7, WHITE, 3.4)
    p.line("M-4 8v7M4 8v7", INK, 1.3)
    for turn in range(15, 360, 90):
        with p.moved(22, -22, 1, turn):
            p.line("M2.4-7q0 4.6 4.6 4.6", LAMP, 2.8)


def think(p: Picture) -> None:
    with p.moved(-3, 2, 0.95, 7):
        head(p, ORCHID)
        for side in SIDES:
            p.dot(side * 10, -4, 6.4, WHITE)
            p.dot(side * 10 + 2.2, -6.2, 3.2, INK)
        p.line("M-16-14h10M-4 12q5-4 12-1", INK, 3)
    for colour, width in ((INK, 7.5), (LAMP, 4)):
        p.line("M15-22c1-8 13-7 12 0c-.5 5-6 4-6 10M21-4.5v.1", colour, width)


def heart(p: Picture) -> None:
    outline = "M0 27c-44-26-26-62 0-42c26-20 44 16 0 42"
    p.shape(outline, tone(RED, -0.15))
    with p.moved(-1, -2, 0.93):
        p.shape(outline, "#ff5f7e")
    p.line("M-21-5q-1-10 8-11", WHITE, 3, 0.7)
    sparkle(p, 24, 17, 6.5, LAMP)
    sparkle(p, -23, 20, 4, PINK)


PICTURES = (like, clap, laugh, wow, cry, angry, think, heart)
