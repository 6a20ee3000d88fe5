"""The window's frames at 1280×800, drawn in software."""
from figures import FRAME, Beside, RatioUnder, Row, Under
from terminal import listed_games

TARGETS = ['frames_bench', 'hanpan-cli']
SECONDS = 20


def measure(bench):
    # One cache of compiled shaders, as on a computer that has run the program before.
    desktop = {'DISPLAY': bench.display(), 'XDG_CACHE_HOME': bench.environment()['HOME']}
    changes = bench.figures_of('frames_bench', 'changes', **desktop)
    for game in listed_games():
        times = bench.figures_of('frames_bench', game, SECONDS, **desktop)
        yield Row(f'{game}: a frame, p50 of {times["frames"]:,}', times['p50'], 'ms')
        yield Row(f'{game}: p99', times['p99'], 'ms', goal=Under(FRAME.figure))
        yield Row(f'{game}: the slowest, first throw and first Korean lines included', times['p100'], 'ms', FRAME,
                  RatioUnder(2))
        yield Row(f'{game}: opening the table', times['opening'], 'ms', FRAME)
        yield Row(f'{game}: switching language', changes[game]['language'], 'ms', FRAME)
        yield Row(f'{game}: a step of resizing', changes[game]['size'], 'ms', FRAME)
        yield Row(f'{game}: sharp pictures once it stops', changes[game]['settling'], 'ms', FRAME)

    memory = bench.figures_of('frames_bench', 'games', 50, **desktop)
    yield Row('memory at its most, over 50 games', max(memory.values()), 'MB', goal=Under(150))
    yield Row('memory after 50 games', memory['50'], 'MB', Beside('after 10', memory['10']), RatioUnder(1.05))
