"""Dodge: bots, a crowded field, and poor links."""
from figures import FRAME, Row

TARGETS = ['dodge_bench']
LINKS = {'5ms': '5 ms ±2', '40ms': '40 ms ±10', '120ms': '120 ms ±10', 'stalls': '40 ms ±10 with stalls'}


def measure(bench):
    for who, seconds in bench.figures_of('dodge_bench', 'bots').items():
        yield Row(f'survival of {who}: the median of {seconds["shortest"]} to {seconds["longest"]} s',
                  seconds['median'], 's')

    host = bench.figures_of('dodge_bench', 'host')
    yield Row('a tick with 8 players and 2,000 bullets', host['tick_ms'], 'ms', FRAME)
    yield Row('the same if all are bots', host['with_bots_ms'], 'ms', FRAME)
    yield Row('its largest state', host['state_bytes'] / 1024, 'KiB')
    yield Row('writing a state', host['writing_ms'], 'ms', FRAME)
    window = bench.figures_of('dodge_bench', 'window', DISPLAY=bench.display())
    yield from (Row(f'drawing it, {name}', window[name], 'ms', FRAME) for name in ('p50', 'p95'))

    for name, link in LINKS.items():
        feel = bench.figures_of('dodge_bench', name)
        yield Row(f'{link}: corrections of 2 units or more', 100 * feel['large'] / feel['corrections'], '%')
        yield Row(f'{link}: the largest', feel['largest'], 'units')
        yield Row(f'{link}: unfair hits, of {feel["hits"]}', feel['unfair_hits'], '')
