"""Join, History and replays, until the frame is on a 1280×800 Xvfb."""
import saves
from figures import FRAME, Beside, Row, Under
from workbench import medians

TARGETS = ['hanpan-cli', 'screens_bench']


def measure(bench):
    display = bench.display()

    def show(*words, runs=3, **variables):
        return medians([bench.figures_of('screens_bench', *words, DISPLAY=display, **variables) for _ in range(runs)])

    bench.host('town', '--seats', 2, '--json', '--bot', 'easy')
    yield Row('opening Join, until it lists a table', show('join')['open_ms'], 'ms', goal=Under(50))

    def history(games):
        data = bench.folder()
        saves.write_games(data, games, 40)
        return show('history', XDG_DATA_HOME=str(data))['open_ms']

    yield Row('opening History with 2,000 saved games', history(2000), 'ms', Beside('200', history(200)), Under(100))

    for game in 'football', 'town', 'marble':
        usual, long = (show('replay', *saves.write_games(bench.folder(), 1, moves, game), runs=1) for moves in (300, 3000))
        yield Row(f'{game}: opening a replay of 3,000 moves', long['open_ms'], 'ms', Beside('300', usual['open_ms']))
        yield Row(f'{game}: seeking in it, p50', long['seek_p50_ms'], 'ms', FRAME, Under(FRAME.figure))
        yield Row(f'{game}: seeking in it, p95', long['seek_p95_ms'], 'ms', FRAME, Under(FRAME.figure))
