"""What TLS costs a server."""
from figures import Beside, Row
from workbench import SERVE, memory_mb

TARGETS = ['hanpan-cli', 'load_bench']
TABLES, GUESTS = 100, 400


def play(bench, with_tls):
    server = bench.listen(*SERVE)
    empty_mb = memory_mb(server.process.pid)
    # Slowly, or the first tables' moves would count as the cost of seating the last.
    many = bench.load(server, TABLES, 0.1, 2, with_tls)
    server.close()
    server = bench.listen(*SERVE)
    busy, alone = bench.load(server, 50, 0, 2, with_tls), bench.load(server, 1, 0, 1, with_tls)
    server.close()
    return [many['seating_cpu_us'] * TABLES / GUESTS, busy['cpu_us'], alone['p50_us'],
            (many['peak_mb'] - empty_mb) * 1024 / GUESTS]


def measure(bench):
    rows = [('CPU to seat a guest, handshake included', 'µs'), ('CPU a move, 50 tables', 'µs'),
            ('move to new state, p50', 'µs'), ('memory for each guest', 'KB')]
    for (what, unit), sealed, plain in zip(rows, play(bench, True), play(bench, False)):
        yield Row(what, sealed, unit, Beside('plain', plain))
