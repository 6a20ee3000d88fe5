import json
import os
import select
import subprocess

from terminal import CLI, PATIENCE, SHORT_GAME, TerminalTest, is_real_time, listed_games


def without_time(summary):
    return {key: value for key, value in summary.items() if key != 'seconds'}


class Sim(TerminalTest):
    def sim(self, game, *words, players='random,easy', **keywords):
        return self.run_cli('sim', '--game', game, *SHORT_GAME.get(game, []), '--players', players, *words, **keywords)

    def test_the_summary_adds_up_the_trace(self):
        for game in listed_games():
            with self.subTest(game):
                *trace, summary = self.sim(game, '--games', 3, '--trace').messages()
                moves = [line for line in trace if line['t'] == 'move']
                winners = [move['outcome']['winners'] for move in moves if move['outcome']]
                self.assertEqual(len(trace) - len(moves), 3)
                self.assertEqual(without_time(summary), {
                    't': 'summary', 'games': len(winners), 'draws': winners.count([]), 'moves': len(moves),
                    'wins': [sum(seat in seats for seats in winners) for seat in (0, 1)]})
                self.assertGreater(summary['seconds'], 0)

    def test_a_seed_gives_the_same_games_traced_or_not_and_on_any_number_of_cores(self):
        one_core = ['taskset', '--cpu-list', str(min(os.sched_getaffinity(0)))]
        for game in listed_games():
            with self.subTest(game):
                flags = ['--games', 4, '--seed', 7, '--json']
                usual = without_time(self.sim(game, *flags).messages()[-1])
                traced = self.sim(game, *flags, '--trace')
                confined = self.sim(game, *flags, wrap=lambda *command: [*one_core, *command])
                self.assertEqual(without_time(json.loads(traced.lines[-1])), usual)
                self.assertEqual(without_time(confined.messages()[-1]), usual)

    def test_no_game_is_played_twice_under_one_seed_or_its_neighbour(self):
        games = []
        for seed in 1, 2:
            games += self.sim('football', '--games', 5, '--seed', seed, '--trace').text.split('"t":"start"')[1:]
        self.assertEqual(len({''.join(game.split('\n')[:20]) for game in games}), 10)

    def test_seats_keep_the_order_given(self):
        first, second = self.sim('football', '--games', 200, '--json', players='normal,random').messages()[0]['wins']
        self.assertGreater(first, second)
        first, second = self.sim('football', '--games', 200, '--json', players='random,normal').messages()[0]['wins']
        self.assertLess(first, second)

    def test_rotation_moves_the_players_round_the_seats_and_counts_wins_by_player(self):
        trace = self.sim('football', '--games', 40, '--rotate', '--trace', players='normal,random')
        winners = [move['outcome']['winners'] for move in trace.messages('move') if move['outcome']]
        first = sum(seats == [game % 2] for game, seats in enumerate(winners))
        self.assertEqual(trace.messages('summary')[0]['wins'][0], first)
        self.assertGreater(first, 30)

    def test_calibration_counts_each_seat_before_each_move(self):
        summary = self.sim('football', '--games', 20, '--calibration', '--json').messages()[0]
        self.assertEqual(sum(tenth['count'] for tenth in summary['calibration']), 2 * summary['moves'])

    def test_options_reach_the_rules(self):
        trace = self.sim('football', '--option', 'minutes=5', '--option', 'first=random', '--games', 12, '--trace')
        openings = [start['state'] for start in trace.messages('start')]
        self.assertEqual({state['clock'] for state in openings}, {300})
        self.assertEqual({state['offense'] for state in openings}, {0, 1})

    def test_progress_is_shown_on_a_terminal(self):
        screen, terminal = os.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        with subprocess.Popen([CLI, 'sim', '--game', 'football', '--players', 'easy,easy', '--games', '1000000000'],
                              env=self.environment(), stderr=terminal) as sim:
            shown = b''
            while b'of 1,000,000,000' not in shown and select.select([screen], [], [], PATIENCE)[0]:
                shown += os.read(screen, 100)
            sim.kill()
        self.assertRegex(shown, rb'Game [\d,]+ of 1,000,000,000')

    def test_people_are_told_the_wins_or_the_time_survived(self):
        for game in listed_games():
            with self.subTest(game):
                summary = self.sim(game, '--json').messages()[0]
                seconds = summary['moves'] // 60
                told = (f'Survived {seconds // 60}:{seconds % 60:02}' if is_real_time(game)
                        else f'Seat 1, Easy: {summary["wins"][1]} win')
                self.assertIn(told, self.sim(game).text)
