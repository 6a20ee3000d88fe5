"""2,000 tables with 8,000 guests, a move a second each."""
from figures import Beside, RatioUnder, Row, Under
from workbench import BIN, SERVE

TARGETS = ['hanpan-cli', 'load_bench', 'floor_bench']


def play(bench, command, tables):
    server = bench.listen(*command)
    figures = bench.load(server, tables, 1, 5)
    server.close()
    return figures


def measure(bench):
    few, many, floor = play(bench, SERVE, 200), play(bench, SERVE, 2000), play(bench, [BIN / 'floor_bench'], 2000)
    yield Row('move to new state, p50', many['p50_us'] / 1000, 'ms', Beside('the floor', floor['p50_us'] / 1000))
    yield Row('move to new state, p99', many['p99_us'] / 1000, 'ms', Beside('the floor', floor['p99_us'] / 1000), Under(5))
    yield Row('memory at its peak', many['peak_mb'], 'MB', Beside('200 tables', few['peak_mb']), Under(200))
    yield Row('CPU, as a share of a core', many['core_percent'], '%', Beside('200 tables', few['core_percent']),
              RatioUnder(10))
