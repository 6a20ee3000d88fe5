import json
import subprocess

from terminal import SHORT_GAME, TerminalTest, is_real_time, listed_games

OPENING = {'game': 'football'}
SNAP = OPENING | {'set': {'/phase': 'play', '/ball': 40, '/down': 1, '/to_go': 10}}


def line_of(request):
    return request if isinstance(request, bytes) else json.dumps(request).encode()


class Step(TerminalTest):
    def step(self, *requests):
        answers = self.run_cli('step', given=b''.join(line_of(request) + b'\n' for request in requests)).messages()
        self.assertEqual(len(answers), len(requests))
        return answers

    def calls(self):
        """A move for each side of the snap."""
        return [{'seat': seat, 'action': legal[0]} for seat, legal in enumerate(self.step(SNAP)[0]['legal'])]

    def test_a_game_opens_as_in_sim_with_seat_0_to_act(self):
        for game in listed_games():
            with self.subTest(game):
                answer, = self.step({'game': game, 'seats': 2})
                self.assertEqual((answer['events'], answer['outcome'], answer['legal'][1]), ([], None, []))
                self.assertEqual(bool(answer['legal'][0]), not is_real_time(game))
                start, move = self.run_cli('sim', '--game', game, *SHORT_GAME.get(game, []),
                                           '--players', 'random,random', '--trace').lines[:2]
                self.assertEqual(answer['state'].keys(), json.loads(start)['state'].keys())
                moved, = self.step({'game': game, 'seats': 2, 'moves': [json.loads(move)]})
                self.assertNotIn('error', moved)
                self.assertNotEqual(moved['state'], answer['state'])

    def test_values_options_and_scripted_dice_are_used(self):
        offense, defense = self.calls()
        position, played = self.step(SNAP | {'options': {'minutes': 3}},
                                     SNAP | {'moves': [offense, defense | {'dice': [1, 2, 3, 4]}]})
        self.assertEqual((position['state']['ball'], position['state']['clock']), (40, 180))
        self.assertEqual([event['dice'] for event in played['events'] if event['e'] == 'play'], [[1, 2, 3, 4]])

    def test_throws_beyond_the_script_come_from_the_seed(self):
        request = SNAP | {'moves': self.calls()}
        unseeded, *seeded = self.step(request, *(request | {'seed': seed} for seed in (0, 1)))
        self.assertEqual(unseeded, seeded[0])
        self.assertNotEqual(unseeded, seeded[1])

    def test_a_refused_move_shows_the_position_before_it_with_the_earlier_events(self):
        calls = self.calls()
        before, refused = self.step(SNAP | {'moves': calls},
                                    SNAP | {'moves': [*calls, {'seat': 0, 'action': {'a': 'dance'}}, *calls]})
        self.assertTrue(before['events'])
        self.assertEqual(refused, before | {'error': 'illegal'})

    def test_a_second_answer_is_refused_with_the_games_code(self):
        offense, _ = self.calls()
        once, twice = self.step(SNAP | {'moves': [offense]}, SNAP | {'moves': [offense, offense]})
        self.assertEqual(twice, once | {'error': 'not_your_turn'})

    def test_a_bad_request_is_told_why_and_the_next_is_answered(self):
        offense, defense = self.calls()
        for why, request in [
            ('not JSON', b'{"game":'),
            ('not JSON', b'{"game":"\xff"}'),
            ('nested', b'[' * 100),
            ('object', []),
            ('game', {}),
            ('football', {'game': 'chess'}),
            ('2 players', OPENING | {'seats': 3}),
            ('seats', OPENING | {'seats': '2'}),
            ('seed', OPENING | {'seed': 0.5}),
            ('minutes', OPENING | {'options': {'minutes': 0}}),
            ('set', OPENING | {'set': []}),
            ('ball', OPENING | {'set': {'/ball': 400}}),
            ('too many', OPENING | {'set': {'/score/2': 1}}),
            ('/score/3', OPENING | {'set': {'/score/3': 1}}),
            ('ball', OPENING | {'set': {'ball': 40}}),
            ('/bal', OPENING | {'set': {'/bal': 40}}),
            ('position', OPENING | {'set': {'/picked': [True, True]}}),
            ('moves', OPENING | {'moves': {}}),
            ('action', SNAP | {'moves': [{'seat': 0}]}),
            ('seat', SNAP | {'moves': [{'action': offense['action']}]}),
            ('seat', SNAP | {'moves': [offense | {'seat': 2}]}),
            ('seat', SNAP | {'moves': [offense | {'seat': -1}]}),
            ('64 KiB', OPENING | {'set': {f'/{n}': 0 for n in range(50_000)}}),
            ('D10', SNAP | {'moves': [offense, defense | {'dice': [11]}]}),
            ('dice', SNAP | {'moves': [offense, defense | {'dice': [0]}]}),
        ]:
            with self.subTest(request):
                refusal, following = self.step(request, OPENING)
                self.assertIn(why, refusal.pop('why'))
                self.assertEqual(refusal, {'error': 'bad_message'})
                self.assertIn('state', following)

    def test_a_tick_takes_an_input_for_each_seat_and_is_the_only_real_time_move(self):
        for game in filter(is_real_time, listed_games()):
            actions = [{'a': 'tick', 'inputs': [{'move': [1, 0]}]}, {'a': 'tick', 'inputs': [{'move': [2, 0]}] * 2},
                       {'a': 'roll'}]
            answers = self.step(*({'game': game, 'seats': 2, 'moves': [{'action': action}]} for action in actions))
            self.assertEqual([answer['error'] for answer in answers], ['bad_message', 'bad_message', 'illegal'])

    def test_a_byte_order_mark_crlf_blank_lines_and_no_last_newline_change_nothing(self):
        saved = b'\xef\xbb\xbf\r\n' + line_of(OPENING) + b'\r\n \t\r\n\n' + line_of(SNAP)
        self.assertEqual(self.run_cli('step', given=saved).messages(), self.step(OPENING, SNAP))

    def test_each_answer_comes_at_once_even_to_a_line_that_is_too_long_to_end(self):
        step = self.start('step', stdin=subprocess.PIPE)
        step.type(json.dumps(OPENING) + '\n')
        self.assertIn('state', step.sends())
        step.type('x' * (1 << 21))
        self.assertIn('1 MiB', step.sends()['why'])
        step.type('x' * (1 << 21) + '\n' + json.dumps(OPENING) + '\n')
        self.assertIn('state', step.sends())
