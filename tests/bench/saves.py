"""Saved games of any length and number, made from those that the tests keep."""
import itertools
import json

from terminal import ROOT

CODES = map(''.join, itertools.product('BCDFGHJKMNPQRSTVWXZ', repeat=5))


def as_line(message):
    return json.dumps(message, ensure_ascii=False, separators=(',', ':')) + '\n'


def unfinished(game, moves):
    """A heading, a roster, and the lines of that many moves: the recorded game over and over, without its end."""
    messages = list(map(json.loads, (ROOT / f'tests/programs/saves/format1-{game}.jsonl').read_text().splitlines()))
    states = itertools.cycle(message for message in messages if message['t'] == 'state' and not message['outcome'])
    lines = (as_line(next(states) | {'version': move, 'ask': move + 1}) for move in range(moves + 1))
    return messages[0], messages[1], ''.join(lines)


def write_games(data_home, count, moves, game='town', keeper=None):
    """Returns the files. Each is of a table of its own."""
    heading, roster, states = unfinished(game, moves)
    folder = data_home / 'hanpan/games'
    folder.mkdir(parents=True, exist_ok=True)
    files = []
    for room in itertools.islice(CODES, count):
        place = {'room': room, 'table': room.encode().hex().ljust(32, '0')}
        heading |= place | {'keeper': keeper or heading['keeper']}
        roster['record'] |= place
        files.append(folder / f'{game}-{place["table"][:12]}-1-{heading["keeper"][:12]}.jsonl')
        files[-1].write_text(as_line(heading) + as_line(roster) + states)
    return files
