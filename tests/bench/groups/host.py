"""The host beside the socket floor."""
from figures import Beside, Row
from workbench import BIN, SERVE, medians

TARGETS = ['hanpan-cli', 'load_bench', 'floor_bench']
ROUNDS = 3


def one_round(bench, *command):
    server = bench.listen(*command)
    busy, alone = bench.load(server, 50, 0, 1.5), bench.load(server, 1, 0, 0.5)
    server.close()
    return busy | {'p50_us': alone['p50_us'], 'p99_us': alone['p99_us'], 'start_ms': server.start_ms}


def measure(bench):
    # In turns, so that whatever else the machine does falls on all alike.
    commands = SERVE, [BIN / 'floor_bench'], [BIN / 'floor_bench', '--save']
    hanpan, floor, saving = map(medians, zip(*([one_round(bench, *command) for command in commands]
                                               for _ in range(ROUNDS))))
    yield Row('CPU a move, 50 tables', hanpan['cpu_us'], 'µs', Beside('the floor that saves', saving['cpu_us']))
    for what, name, unit in [('CPU a move, 50 tables', 'cpu_us', 'µs'), ('memory at its peak', 'peak_mb', 'MB'),
                             ('move to new state, p50', 'p50_us', 'µs'), ('move to new state, p99', 'p99_us', 'µs'),
                             ('start', 'start_ms', 'ms')]:
        yield Row(what, hanpan[name], unit, Beside('the floor', floor[name]))
