"""The real window, killed in mid-game and started again."""
from pathlib import Path

from desktop import DesktopTest, repeat


def saved_moves(home):
    return [file.read_text().count('"t":"state"') for file in Path(home).glob('.local/share/hanpan/games/*.jsonl')]


class WindowRecoveryTest(DesktopTest):
    def test_continue_plays_on_in_the_same_file(self):
        first = self.open_window('--local', 'town', '--players', 'human,human', '--animations', 'off')
        home = first.environment['HOME']
        repeat(lambda: first.press('Return'), lambda: sum(saved_moves(home)) > 8)
        first.close()
        before, = saved_moves(home)

        second = self.open_window('--name', 'Alex', '--animations', 'off', HOME=home)
        second.press('c')
        repeat(lambda: second.press('Return'), lambda: sum(saved_moves(home)) > before + 8)
        self.assertEqual((len(saved_moves(home)), second.stderr), (1, ''))

    def test_continue_takes_a_guest_back_to_its_seat(self):
        host = self.host('town', '--seats', 2, '--bot', 'easy', '--json', '--option', 'stand_in=never')
        first = self.open_window('--join', host.address, '--name', 'Alex', '--animations', 'off')
        home = first.environment['HOME']
        repeat(lambda: first.press('Return'), lambda: sum(saved_moves(home)) > 8)
        first.close()
        host.sends('lobby', lambda message: message['phase'] == 'playing' and not message['seats'][1]['online'])

        second = self.open_window('--name', 'Alex', '--animations', 'off', HOME=home)
        second.press('c')
        back = host.sends('lobby', lambda message: message['seats'][1]['online'])
        self.assertEqual(back['seats'][1]['name'], 'Alex')
        repeat(lambda: second.press(*['Return'] * 4), lambda: host.has_ended)
        self.assertIsNotNone(host.finish().messages('state')[-1]['outcome'])
