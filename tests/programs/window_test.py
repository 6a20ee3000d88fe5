"""Whole games in the real window. A spectator at the same table tells what the keys and clicks did."""
import json
import os
import subprocess
import time
import unittest
from pathlib import Path

from desktop import WINDOW, DesktopTest, repeat
from lan import Lan
from terminal import PATIENCE, SHORT_GAME, is_real_time, listed_games

FRIENDS_TABLE, READY = (200, 660), (1000, 738)


def has_seen(spectator, kind, where):
    return any(where(message) for message in spectator.messages(kind))


class WindowTest(DesktopTest):
    def watch(self, **keywords):
        finder = self.start('find', '--seconds', PATIENCE, '--json', **keywords)
        table = finder.sends('table')
        finder.close()
        spectator = self.start('join', f'{table["address"]}:{table["port"]}', '--watch', '--json', **keywords)
        spectator.room = spectator.sends('welcome')['room']
        return spectator

    def play_by_enter(self, spectator, *windows):
        """Returns the roster that the game was played with."""
        repeat(lambda: [window.press(*['Return'] * 4) for window in windows], lambda: spectator.has_ended)
        states = spectator.finish().messages('state')
        self.assertIsNotNone(states[-1]['outcome'])
        self.assertEqual([state['version'] for state in states], list(range(len(states))))
        for window in windows:
            self.assertEqual((window.process.poll(), window.stderr), (None, ''))
        return [(seat['name'], seat['kind']) for seat in spectator.messages('lobby')[-1]['seats']]

    def two_computers(self):
        lan = Lan()
        self.addCleanup(lan.close)
        ann, ben = lan.computer(), lan.computer()
        network = lan.network({ann: '192.168.7.2/24', ben: '192.168.7.3/24'})
        host = self.open_window('--host', 'football', *SHORT_GAME['football'], '--name', '민지', wrap=ann.command,
                                LANG='ko_KR.UTF-8')
        guest = self.open_window('--name', 'Alex', '--animations', 'off', wrap=ben.command)
        return network, host, guest, self.watch(wrap=ann.command)

    def test_two_windows_on_two_computers_find_each_other_and_play_a_whole_game(self):
        _, host, guest, spectator = self.two_computers()
        repeat(lambda: guest.click(*FRIENDS_TABLE), lambda: has_seen(spectator, 'lobby', lambda m: m['seats'][1]['online']))
        repeat(lambda: guest.click(*READY), lambda: has_seen(spectator, 'lobby', lambda m: m['seats'][1]['ready']))
        self.assertEqual(self.play_by_enter(spectator, host, guest), [('민지', 'human'), ('Alex', 'human')])

    def test_a_typed_code_in_any_case_finds_the_table(self):
        _, _, guest, spectator = self.two_computers()
        guest.press('j')
        guest.type(f' {spectator.room.capitalize()} ')
        guest.press('Return')
        spectator.sends('lobby', lambda message: message['seats'][1]['name'] == 'Alex')

    def test_a_typed_address_works_where_broadcasts_are_dropped(self):
        network, _, guest, spectator = self.two_computers()
        network.drop_broadcasts()
        guest.press('j')
        guest.type('192.168.7.22')
        guest.press('BackSpace', 'Return')
        spectator.sends('lobby', lambda message: message['seats'][1]['name'] == 'Alex')

    def test_enter_alone_plays_a_whole_game_at_one_keyboard(self):
        for game in (game for game in listed_games() if not is_real_time(game)):
            with self.subTest(game):
                window = self.open_window('--host', game, *SHORT_GAME.get(game, []), '--players', 'human,human',
                                          '--animations', 'off')
                self.assertEqual(self.play_by_enter(self.watch(), window), [('tester', 'human'), ('Player 2', 'human')])
                window.close()

    def test_the_first_runs_name_and_settings_made_on_the_home_screen_are_saved(self):
        window = self.open_window()
        window.type('{0} Sam')
        window.xdotool('key', '--delay', 0, 'Return', 'a', 'm', 'l')  # All within one frame.
        file = Path(window.environment['HOME'], '.config/hanpan/settings.json')
        repeat(lambda: time.sleep(0.05), lambda: file.exists() and 'language' in file.read_text())
        self.assertEqual(json.loads(file.read_text()),
                         {'format': 1, 'name': '{0} Sam', 'language': 'ko', 'animations': False, 'sound': False})

    @unittest.skipIf(os.environ.get('HANPAN_LIBHANGUL') == '0', 'this build leaves composing to the input method')
    def test_a_korean_name_is_composed_in_the_field_and_enter_keeps_its_last_syllable_once(self):
        for keys, erased, name in [('alswl', 0, '민지'), ('wlgnsdl', 2, '지훈'), ('rk' * 25, 0, '가' * 20)]:
            window = self.open_window('--lang', 'ko')
            window.type(keys)
            window.press(*['BackSpace'] * erased, 'Return')
            file = Path(window.environment['HOME'], '.config/hanpan/settings.json')
            repeat(lambda: time.sleep(0.05), file.exists)
            self.assertEqual(json.loads(file.read_text())['name'], name)

    def test_a_mistake_is_one_line_and_needs_no_display(self):
        environment = {name: value for name, value in self.environment().items() if name != 'DISPLAY'}
        for flags, status, cause in [(['--local', 'chess'], 2, 'no such game'), (['--lang', 'fr'], 2, '--lang'),
                                     (['--local', 'football', '--players', 'human'], 2, 'for 2 players'),
                                     (['--host', 'football', '--option', 'minutes=99'], 2, '3 to 15'),
                                     (['--password', 'sesame'], 2, '--password'),
                                     (['--password=sesame'], 2, '--password'),
                                     ([], 1, 'no display')]:
            done = subprocess.run([WINDOW, *flags], env=environment, capture_output=True, text=True, check=False)
            self.assertEqual(done.returncode, status)
            self.assertRegex(done.stderr, f'^hanpan: .*{cause}.*\n$')
            self.assertNotIn('sesame', done.stderr)
