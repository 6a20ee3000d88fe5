"""Which picture goes in which file, and in what frame."""

from collections.abc import Callable, Iterator

from . import covers, emblems, reactions
from .kit.picture import Picture
from .marble import coast, drylands, fortunes, highland, journeys, tiles, woodland
from .town import countryside, eateries, institutions, landmarks, shops

Drawing = Callable[[Picture], None]
Frame = tuple[tuple[int, int], tuple[int, int]]

# Each is a size, and where in it the origin lies.
PLOT: Frame = ((160, 110), (80, 65))
TILE: Frame = ((100, 100), (50, 80))
COVER: Frame = ((280, 170), (140, 98))


def drawings() -> Iterator[tuple[str, Frame, Drawing]]:
    """Every picture, with its path below assets/. A function's name is its picture's id."""
    yield "art/icon.svg", ((128, 128), (64, 64)), emblems.icon
    yield "art/splash.svg", ((480, 300), (240, 160)), emblems.splash
    yield "art/trophy.svg", ((160, 130), (80, 65)), emblems.trophy
    yield "dodge/art/professor.svg", ((120, 120), (60, 60)), emblems.professor
    for draw in reactions.PICTURES:
        yield f"art/reactions/{draw.__name__}.svg", ((64, 64), (32, 32)), draw
    for draw in covers.PICTURES:
        yield f"{draw.__name__}/art/cover.svg", COVER, draw
    for subject in (countryside, shops, eateries, institutions, landmarks):
        for draw in subject.PICTURES:
            yield f"town/art/{draw.__name__}.svg", PLOT, draw
    for subject in (woodland, coast, highland, drylands):
        for draw in subject.PICTURES:
            yield f"marble/art/{draw.__name__}.svg", PLOT, draw
    for draw in (*journeys.PICTURES, *fortunes.PICTURES):
        yield f"marble/art/cards/{draw.__name__}.svg", PLOT, draw
    for draw in tiles.PICTURES:
        yield f"marble/art/{draw.__name__}.svg", TILE, draw


def svg_files() -> Iterator[tuple[str, str]]:
    for path, frame, draw in drawings():
        picture = Picture(*frame)
        draw(picture)
        yield path, picture.svg()
