"""Saved games, as hanpan-cli leaves them when it is killed, and tells them again."""
import json
import random
import re
import tempfile
from pathlib import Path

from terminal import HANGUL, TerminalTest, is_real_time, listed_games


class SavesTest(TerminalTest):
    def data_home(self):
        home = tempfile.TemporaryDirectory(prefix='한판 data ')
        self.addCleanup(home.cleanup)
        return home.name

    def saved_in(self, home):
        file, = Path(home).glob('hanpan/games/*.jsonl')
        return file

    def whole_game(self, game, *words):
        home = self.data_home()
        host = self.host(game, '--seats', 2, '--bots', 1, '--bot', 'easy', *words, XDG_DATA_HOME=home).finish()
        return host, self.saved_in(home)

    def test_no_move_that_a_player_saw_is_missing_after_kill_9(self):
        chance = random.Random(1)
        for game in (game for game in listed_games() * 3 if not is_real_time(game)):
            homes = self.data_home(), self.data_home()
            host = self.host(game, '--seats', 2, '--bot', 'random', '--json', XDG_DATA_HOME=homes[0])
            guest = self.start('join', host.address, '--bot', 'random', '--json', XDG_DATA_HOME=homes[1])
            moment = chance.randrange(1, 20)
            guest.sends('state', lambda message: message['version'] >= moment)
            for program in chance.sample([host, guest], 2):
                program.close()

            seen = [[json.loads(line) for line in program.lines if line.endswith('}')] for program in (host, guest)]
            last_seen = [max((m['version'] for m in messages if m['t'] == 'state'), default=0) for messages in seen]
            for home, least in zip(homes, (max(last_seen), last_seen[1])):
                saved = self.run_cli('replay', self.saved_in(home), '--json').messages('state')
                self.assertLessEqual(set(range(least + 1)), {state['version'] for state in saved})

    def test_a_replay_tells_what_the_table_told(self):
        for game in (game for game in listed_games() if not is_real_time(game)):
            host, file = self.whole_game(game)
            replay = self.run_cli('replay', file)
            self.assertEqual(replay.lines[1:], host.lines[-len(replay.lines) + 1:])
            self.assertGreater(len(replay.lines), 20)
            self.assertNotRegex(replay.text, HANGUL)
            self.assertRegex(self.run_cli('replay', file, '--lang', 'ko').text, HANGUL)

    def test_a_result_is_reviewed_and_a_gap_in_the_story_is_told(self):
        file = Path(__file__).parent / 'saves/format1-town.jsonl'
        whole = self.run_cli('replay', file).text
        self.assertEqual(whole.count('Turning point at move'), 3)
        self.assertIn('Box score', whole)
        self.assertNotIn('You missed some moves', whole)
        ends = [sum(map(int, points)) for points in re.findall(r'began at (\d+)%, luck (\S+), choices (\S+)',
                                                                whole.replace('−', '-'))]
        self.assertEqual(sorted(ends), [0] * (len(ends) - 1) + [100])

        lines = file.read_text().splitlines(keepends=True)
        torn = Path(self.data_home(), 'torn.jsonl')
        torn.write_text(''.join(lines[:10] + lines[20:]))
        told = self.run_cli('replay', torn).text
        self.assertEqual(told.count('You missed some moves'), 1)
        self.assertRegex(told, r'You missed \d+ of \d+ moves')

    def test_every_released_file_still_tells_its_story_and_can_be_played_on(self):
        released = sorted(Path(__file__).parent.glob('saves/*.jsonl'))
        self.assertGreaterEqual(len(released), 3)
        for file in released:
            lines = file.read_text().splitlines(keepends=True)
            states = [message for message in map(json.loads, lines) if message['t'] == 'state']
            self.assertEqual(self.run_cli('replay', file, '--json').messages(), states)
            self.assertIn(' wins!', self.run_cli('replay', file).text)

            half = Path(self.data_home(), 'half.jsonl')
            half.write_text(''.join(lines[:len(lines) // 2]))
            resumed = self.run_cli('host', '--resume', half, '--bot', 'easy', '--bind', '127.0.0.1', '--port', 0, '--json')
            self.assertGreater(resumed.messages('state')[0]['version'], len(states) // 3)
            self.assertIsNotNone(resumed.messages('state')[-1]['outcome'])

    def test_a_bad_file_is_refused_with_the_reason_and_left_as_it_is(self):
        _, file = self.whole_game('football')
        lines = file.read_bytes().splitlines(keepends=True)
        for contents, reason in [(b''.join(lines[:9] + [b'\0' * 40 + b'\n'] + lines[10:]), 'damaged at line 10'),
                                 (b''.join(lines).replace(b'"format":1', b'"format":2'), 'newer'),
                                 (b''.join(lines).decode().encode('utf-16'), 'UTF-8')]:
            file.write_bytes(contents)
            self.assertIn(reason, self.run_cli('replay', file, status=1).stderr)
            self.assertEqual(file.read_bytes(), contents)
        self.assertIn('cannot be opened', self.run_cli('replay', file.parent, status=1).stderr)

    def test_a_home_that_cannot_be_written_is_reported_once_and_the_game_is_played(self):
        host = self.host('football', '--bots', 1, '--bot', 'easy', '--json', XDG_DATA_HOME='/dev/null/home')
        host.sends('state', lambda message: message['outcome'])
        self.assertEqual(host.process.wait(), 0)
        self.assertRegex(host.stderr, '^hanpan-cli: The game cannot be saved.*\n$')
