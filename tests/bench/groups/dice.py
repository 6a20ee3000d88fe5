"""Simulating a throw of the dice, over 1,000 throws."""
from figures import FRAME, Row

TARGETS = ['dice_bench']


def measure(bench):
    for game, costs in bench.figures_of('dice_bench').items():
        for name in 'first', 'mean', 'p99':
            yield Row(f'{game}, {name}', costs[name], 'ms', FRAME)
