"""Games on networks that drop, split and change, with the real waits of five seconds and more."""
import subprocess
import time

from lan import Lan
from terminal import TerminalTest

BOT = ('--bot', 'easy', '--pace', 40, '--json')


def epoch_of(program):
    return program.messages('lobby')[-1]['record']['epoch']


class Partition(TerminalTest):
    def sit_down(self, seats, *flags, game='town', player=BOT):
        """A game with one computer for each seat. The first hosts."""
        lan = Lan()
        self.addCleanup(lan.close)
        self.computers = [lan.computer() for _ in range(seats)]
        self.wifi = lan.network({pc: f'192.168.7.{n + 2}/24' for n, pc in enumerate(self.computers)}, 'wlan0')
        host = self.start('host', '--game', game, '--seats', seats, '--option', 'stand_in=never', *player, *flags,
                          wrap=self.computers[0].command, stdin=subprocess.PIPE)
        host.sends('welcome')
        players = [host]
        for computer in self.computers[1:]:
            players.append(self.start('join', '192.168.7.2', *player, *flags, wrap=computer.command,
                                      stdin=subprocess.PIPE))
            players[-1].sends('welcome')
        for program in players:
            program.sends('state', lambda state: state['version'] >= (5 if player == BOT else 0))
        return players

    def assert_one_game(self, players):
        endings = [player.finish().messages('state')[-1] for player in players]
        self.assertIsNotNone(endings[0]['outcome'])
        self.assertEqual([ending['view'] for ending in endings], [endings[0]['view']] * len(players))
        self.assertEqual(len({welcome['table'] for player in players for welcome in player.messages('welcome')}), 1)

    def wait_until_cut_off(self, player):
        player.sends('note', lambda note: '/alone' in note['text'])

    def test_the_larger_side_carries_on_while_a_host_that_is_cut_off_waits_and_then_returns_as_a_guest(self):
        host, second, third = players = self.sit_down(3)
        self.wifi.cut_off(self.computers[0])
        self.assertTrue(second.sends('welcome')['owner'])
        self.assertFalse(third.sends('welcome')['owner'])
        self.wait_until_cut_off(host)
        self.assertTrue(host.messages('lobby')[-1]['cut_off'])

        self.wifi.mend()
        self.assertFalse(host.sends('welcome')['owner'])
        self.assert_one_game(players)

    def test_a_tie_goes_to_the_hosts_side(self):
        players = self.sit_down(4)
        self.wifi.split(self.computers[:2], self.computers[2:])
        for stranded in players[2:]:
            self.wait_until_cut_off(stranded)
        roster = players[0].sends('lobby', lambda lobby: sum(seat['online'] for seat in lobby['seats']) == 2)
        self.assertNotIn('cut_off', roster)

        self.wifi.mend()
        self.assert_one_game(players)
        self.assertEqual({epoch_of(player) for player in players}, {1})

    def test_when_no_side_has_most_nobody_plays_on(self):
        players = self.sit_down(3)
        for computer in self.computers:
            self.wifi.cut_off(computer)
        for player in players:
            self.wait_until_cut_off(player)
        self.wifi.mend()
        self.assert_one_game(players)

    def test_whoever_goes_on_alone_plays_a_copy_with_an_id_of_its_own(self):
        players = self.sit_down(3, '--alone')
        original = players[0].messages('welcome')[0]['table']
        for computer in self.computers:
            self.wifi.cut_off(computer)
        copies = {player.sends('welcome')['table'] for player in players}
        self.wifi.mend()
        self.assertEqual(len(copies - {original}), 3)
        for player in players:
            self.assertIsNotNone(player.finish().messages('state')[-1]['outcome'])

    def test_a_guest_finds_its_host_at_a_new_address(self):
        players = self.sit_down(2)
        self.computers[0].run('ip', 'address', 'flush', 'dev', 'wlan0')
        self.computers[0].run('ip', 'address', 'add', '192.168.7.99/24', 'dev', 'wlan0')
        players[1].sends('welcome')
        self.assert_one_game(players)

    def test_a_new_host_is_chosen_on_a_network_that_drops_broadcasts(self):
        host, second, third = self.sit_down(3)
        self.wifi.drop_broadcasts()
        seen = max(player.messages('state')[-1]['version'] for player in (second, third))
        host.process.kill()
        for player in second, third:
            player.sends('welcome')
            self.assertGreater(player.sends('state')['version'], seen)

    def test_a_short_outage_costs_no_move(self):
        players = self.sit_down(2)
        self.wifi.cut_off(self.computers[1])
        time.sleep(3.3)
        self.wifi.mend()
        self.assert_one_game(players)

    def test_a_party_between_games_leaves_a_host_that_is_cut_off_and_takes_it_back_as_a_guest(self):
        host, second, third = self.sit_down(3, '--stay', player=('--json',))
        host.type('/end\n')
        host.sends('lobby', lambda lobby: lobby['phase'] == 'over')
        host.type('/game marble\n')
        for player in host, second, third:
            player.sends('welcome', lambda welcome: welcome['game'] == 'marble')
        self.wifi.cut_off(self.computers[0])
        self.assertTrue(second.sends('welcome')['owner'])
        self.assertFalse(third.sends('welcome')['owner'])
        third.sends('lobby', lambda lobby: lobby['seats'][0]['kind'] == 'open')

        self.wifi.mend()
        self.assertFalse(host.sends('welcome')['owner'])
        roster = third.sends('lobby', lambda lobby: sum(seat['online'] for seat in lobby['seats']) == 3)
        self.assertEqual((roster['record']['game'], roster['phase']), ('marble', 'lobby'))

    def test_a_program_that_came_for_one_round_of_dodge_fails_when_the_round_goes_with_its_host(self):
        host, *guests = self.sit_down(3, game='dodge')
        host.process.kill()
        for guest in guests:
            guest.finish(1)

    def test_bots_that_stay_go_home_with_a_host_that_leaves_between_games(self):
        host = self.host('town', '--seats', 3, '--stay', '--json', stdin=subprocess.PIPE)
        bots = [self.start('join', host.address, '--stay', *BOT) for _ in range(2)]
        host.sends('state')
        host.type('/end\n')
        host.sends('lobby', lambda lobby: lobby['phase'] == 'over')
        host.type('/quit\n')
        for bot in bots:
            bot.finish()
