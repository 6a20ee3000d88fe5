"""An evening at the terminal: what a person can ask, and staying with the party from game to game."""
import os
import re
import shlex
import subprocess
import tempfile

import wire
from terminal import CONTROL, HANGUL, TerminalTest

PROMPT = r'or press Enter for (\d+)\.|^Press Enter\.'
QUESTIONS = '/help\n/rules\n/look\n/about\n/why\n/hint\n/chance\n/who\n/tally\n/game\n/option\n/react\n'


class Questions(TerminalTest):
    def ask(self, game, typed, *flags):
        """Types the lines at the first question, and returns all that was printed."""
        words = ('host', '--game', game, '--seats', 2, '--bots', 1, '--bind', '127.0.0.1', '--port', 0, '--name', 'Ann')
        # /quit names the saved game, and the usual home folder has Hangul in its name.
        with tempfile.TemporaryDirectory() as data:
            return self.run_cli(*words, *flags, given=(typed + '/quit\n').encode(), XDG_DATA_HOME=data).text

    def test_every_question_is_answered_all_through_each_game_in_both_languages(self):
        for game in 'football', 'town', 'marble':
            for language in 'en', 'ko':
                with self.subTest(game=game, language=language):
                    text = self.ask(game, (QUESTIONS + '\n') * 6, '--lang', language, '--option', 'coach=on')
                    self.assertEqual(bool(HANGUL.search(text)), language == 'ko')
                    self.assertNotRegex(text, r'[{}]|no such command|그런 명령')
                    self.assertNotRegex(text, CONTROL)
                    self.assertEqual(len(re.findall(r'Ann \d+%, ', text)), 6)

    def test_a_game_begins_with_how_it_is_won_and_its_rules_leave_the_window_out(self):
        for game, goal, rule in (('football', 'Most points after', 'tries, called downs'),
                                 ('town', 'Build all 4 landmarks', 'Red comes first'),
                                 ('marble', 'Win with three regions, a whole side, all', 'Own three whole regions')):
            with self.subTest(game=game):
                text = self.ask(game, '/rules\n')
                self.assertRegex(text, rf'(?s){goal}.*Type /rules.*{rule}')
                self.assertNotRegex(text, 'Click|Tab |[Pp]oint at')

    def test_a_card_or_a_square_is_found_by_any_part_of_its_name_in_any_case(self):
        self.assertRegex(self.ask('town', '/about  RICEpad\n'), r'Rice Paddy: 1 coin, \d+ left\.')
        self.assertRegex(self.ask('marble', '/ABOUT mossby\n'), r'Mossby: for sale at \d+\nLand: costs \d+, toll \d+')
        self.assertRegex(self.ask('town', '/ㅁㅠㅐㅕㅅ 빵집\n', '--lang', 'ko'), '빵집: 1코인')
        self.assertIn('No card or square is called “{0}”', self.ask('town', '/about {0}\n'))

    def test_marbles_regions_are_listed_and_a_town_is_offered_with_its_tolls(self):
        self.assertRegex(self.ask('marble', '/look\n'), r'Side 1:\n  Region 1: Mossby')
        self.assertRegex(self.ask('marble', '\n' * 30), r'Keep: costs [\d,]+, toll [\d,]+\n.*\n[> ] +1\. ')

    def test_what_is_not_in_the_menu_is_listed_under_its_reason(self):
        self.assertRegex(self.ask('town', '/why\n'), r'You need the Station to roll two dice\.\n  \w.*two')
        self.assertRegex(self.ask('town', '\n/why\n'), r"enough coins\.\n(  .*\n)*  Build the Tower for 22")

    def test_with_the_coach_off_no_odds_are_given(self):
        text = self.ask('football', '/hint\n/chance\n/about dive\n', '--option', 'coach=off')
        self.assertEqual(text.count('There is no coach'), 2)
        self.assertIn('Matchup', text)
        self.assertNotIn('%', text)

    def test_enter_after_a_hint_plays_the_coachs_move_and_a_change_is_explained(self):
        text = self.ask('town', '\n/hint\n\n', '--option', 'coach=on')
        before, advised, replaced, number = re.search(
            r'Enter for (\d+)\.\n([^:\n]+): .*\n(?:Enter now plays .* Number (\d+) was .*\n)?'
            r'Type a number from 1 to \d+, or press Enter for (\d+)\.\n\[Ann\]', text).groups()
        self.assertRegex(text, rf' {number}\. {advised}')
        self.assertEqual(replaced, None if number == before else before)

    def test_footballs_coach_picks_a_card_for_enter_and_stands_by_it(self):
        text = self.ask('football', '\n' + '/hint\n' * 8)
        picks = re.findall(r'The coach picks (.+) \((\d+)\)\. .*\n(?:Enter now .*\n)?.*Enter for (\d+)', text)
        self.assertEqual(picks, picks[:1] * 8)
        card, number, for_enter = picks[0]
        self.assertEqual(number, for_enter)
        self.assertRegex(text, rf' {number}\. (Defend with )?{card}')

    def test_a_move_is_made_by_its_name_in_either_language(self):
        for typed in 'roll\nBakery\n', '/roll\nbuy bakery\n', '굴리기\n빵집\n':
            with self.subTest(typed):
                self.assertIn('[Ann] Bought Bakery', self.ask('town', typed))

    def test_a_word_that_fits_several_moves_lists_them_and_makes_none(self):
        text = self.ask('town', 'roll\nbuy\n')
        self.assertRegex(text, r'could be any of these:\n(.*\d\. Buy .*\n){3,}Type a number')
        self.assertNotIn('Bought', text)

    def test_a_bare_command_is_obeyed_unless_it_would_talk_rename_or_end_the_game(self):
        text = self.ask('town', 'help\n규칙\nabout bakery\nend\nsay hi\nname is Bo\nhelp me out\nexit\n/who\n')
        self.assertRegex(text, r'(?s)/quit: leave.*Red comes first.*Bakery: 1 coin')
        self.assertEqual(text.count('not one of your moves'), 4)
        self.assertNotRegex(text, 'says: |ended the game|Host: ')

    def test_end_with_no_slash_ends_only_the_turn(self):
        text = self.ask('town', 'roll\nend\n')
        self.assertEqual(text.count('Ann: About to roll'), 2)
        self.assertNotIn('ended the game', text)

    def test_quitting_a_game_tells_the_command_that_goes_on_with_it(self):
        home = self.environment()['HOME']
        first = self.host('town', '--seats', 2, '--bots', 1, '--name', 'Ann', stdin=subprocess.PIPE, HOME=home)
        first.type('roll\n/quit\n')
        program, *words = shlex.split(first.finish().lines[-1])
        self.assertEqual(program, 'hanpan-cli')
        self.start(*words, stdin=subprocess.PIPE, HOME=home).says('^Ann: Choosing what to buy')


class Evening(TerminalTest):
    def keyboard(self):
        keyboard, terminal = os.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        return lambda line: os.write(keyboard, line.encode() + b'\n'), terminal

    def play_out(self, player):
        while not player.says(PROMPT + '|(Press Enter for a rematch)')[2]:
            player.type('\n')

    def test_with_stay_the_party_goes_on_to_another_game_and_ends_when_its_host_leaves(self):
        host = self.host('football', '--name', 'Ann', '--stay', stdin=subprocess.PIPE)
        guest = self.start('join', host.address, '--name', 'Ben', '--bot', 'easy', '--stay')
        self.play_out(host)
        self.assertRegex(host.text, r"Tonight's wins:\n  \w+: [01] wins? in 1 game\n  \w+: 0 wins in 1 game")
        host.type('/game Marble\n')
        host.says('Press Enter when you are ready')
        host.type('/option rounds=1\n\n')
        guest.says('Game 2 begins: Fantasy Marble')
        self.play_out(host)
        guest.says(r'Ann: \d wins? in 2 games')
        host.type('/quit\n')
        host.finish()
        guest.finish()

    def test_a_secret_pick_is_answered_with_whom_the_game_waits_for(self):
        say, terminal = self.keyboard()
        host = self.host('football', '--name', 'Ann', stdin=terminal)
        rival = self.start('join', host.address, '--name', 'Ben', stdin=subprocess.PIPE)
        host.says('^Ben is here')
        host.says('^Press Enter when you are ready')
        self.assertNotIn('begins', host.text)
        say('')
        while not host.says(PROMPT + '|(^The game is waiting for Ben)')[2]:
            say('')
        say('')
        host.says('^The game is waiting for Ben')
        host.says('^Nothing is asked of you')
        self.assertIsNone(rival.process.poll())

    def test_at_a_terminal_footballs_cards_are_described_once_and_then_named(self):
        say, terminal = self.keyboard()
        host = self.host('football', '--bots', 1, stdin=terminal)
        while not (short := host.says(PROMPT + r'|^Or: (.*)\. /look'))[2]:
            say('')
        described = re.findall(r'(?m)^[> ] *(\d+)\. ', host.text.rsplit('\n\n', 1)[1])
        named = re.findall(r'\((\d+)\)', short[2])
        count, suggested = host.says(r'from 1 to (\d+), or press Enter for (\d+)').groups()
        self.assertCountEqual(map(int, described + named), range(1, int(count) + 1))
        self.assertIn(suggested, described)
        say('/look')
        host.says(rf'^ +{named[0]}\. ')

    def test_a_round_of_dodge_is_not_followed_by_a_tally(self):
        host = self.host('dodge', '--seats', 1, '--bot', 'random', '--stay')
        host.says('^Game 2 begins')
        self.assertNotIn("Tonight's wins", host.text)

    def test_a_round_of_dodge_is_left_out_of_the_tally(self):
        host = self.host('dodge', '--seats', 1, '--bot', 'random', '--stay', '--json')
        self.assertEqual(host.sends('lobby', lambda lobby: lobby['phase'] == 'over').get('tally', []), [])

    def test_the_command_that_a_host_is_given_seats_a_friend(self):
        say, terminal = self.keyboard()
        host = self.host('football', stdin=terminal)
        self.start(*host.says('type: hanpan-cli (.*)')[1].split(), '--name', 'Ben', '--bot', 'easy')
        host.says('^Ben is here')
        say('ready')
        host.says('^Game 1 begins')

    def test_only_the_option_that_has_changed_is_told(self):
        say, terminal = self.keyboard()
        host = self.host('marble', '--seats', 3, stdin=terminal)
        guest = self.start('join', host.address, '--name', 'Ben', '--bot', 'easy')
        host.says('^Ben is here')
        say('/option rounds=7')
        say('/say done')
        guest.says('says: done')
        self.assertEqual(re.findall(r'\((\w+)=', guest.text), ['rounds'])

    def test_a_host_at_a_terminal_is_asked_before_quitting_closes_the_table_on_others(self):
        say, terminal = self.keyboard()
        host = self.host('town', '--seats', 3, stdin=terminal)
        self.start('join', host.address, '--name', 'Ben', '--bot', 'easy')
        host.says('^Ben is here')
        for line in '/quit', '/who', '/quit':
            say(line)
        for pattern in 'type /quit again', '^Host: ', 'type /quit again':
            host.says(pattern)
        say('/quit')
        host.finish()

    def test_whoever_leaves_friends_with_the_result_is_warned_first_and_told_the_way_back(self):
        host = self.host('football', '--bot', 'easy', '--stay')
        guest = self.start('join', host.address, '--name', 'Ben B', stdin=subprocess.PIPE)
        guest.says('type /stay')
        while not (way_back := guest.says(PROMPT + '|To go back: hanpan-cli (.*)')[2]):
            guest.type('\n')
        guest.finish()
        self.start(*shlex.split(way_back), '--bot', 'easy').says('^At the table: .*Ben B')

    def test_the_way_back_leaves_out_a_name_that_a_shell_would_run(self):
        say, terminal = self.keyboard()
        host = self.host('town', '--seats', 3, '--bot', 'easy')
        guest = self.start('join', host.address, '--name', '$(echo)', stdin=terminal)
        say('/quit')
        self.assertRegex(guest.finish().lines[-1], r'To go back: hanpan-cli join \w+ --stay --lang en$')

    def test_stay_can_be_typed_during_the_game_and_an_ended_game_is_not_told_move_by_move(self):
        host = self.host('football', '--bots', 1, '--name', 'Ann', stdin=subprocess.PIPE)
        host.type('/stay\n/end\n')
        host.says('Press Enter for a rematch')
        self.assertIn('between games', self.run_cli('find', '--seconds', 0.5).text)
        after_the_end = host.text.split('Bots played the rest')[1]
        self.assertIn('Ann ended the game', after_the_end)
        self.assertNotRegex(after_the_end, r'(?m)^\[|Type a number')

    def test_the_cards_can_be_read_in_the_lobby_and_a_friend_in_the_guided_game_is_shown(self):
        say, terminal = self.keyboard()
        host = self.host('marble', '--seats', 3, stdin=terminal)
        say('/about mossby')
        host.says('^Mossby: for sale')
        wire.guest(self, host.port, 'Ben').send(t='ready', ready=False, learning=True)
        host.says(r'Ben \(in the guided game\)')

    def test_a_seat_that_a_terminals_bot_steers_is_marked_for_the_others(self):
        host = self.host('dodge', '--seats', 2, '--bot', 'easy', '--json')
        wire.guest(self, host.port, 'Ben').send(t='ready', ready=True)
        seats = host.sends('lobby', lambda lobby: lobby['seats'][0].get('steered_by_bot'))['seats']
        self.assertNotIn('steered_by_bot', seats[1])

    def test_with_stay_the_end_of_the_input_ends_the_evening_with_its_game(self):
        self.assertEqual(self.host('football', '--bots', 1, '--stay').finish().text.count('a bot plays on'), 1)

    def test_whoever_joins_again_after_a_result_waits_for_the_rematch(self):
        host = self.host('football', '--bot', 'easy', '--stay')
        self.start('join', host.address, '--name', 'Ben', '--bot', 'easy').finish()
        again = self.start('join', host.address, '--name', 'Ben', '--bot', 'easy', '--json').finish()
        self.assertEqual(again.messages('state')[0]['version'], 0)
        self.assertEqual(again.messages('welcome')[-1]['match'], 2)

    def test_a_spectator_at_a_terminal_talks_reacts_and_sits_down(self):
        say, terminal = self.keyboard()
        host = self.host('town', '--seats', 3, '--name', 'Ann', '--bot', 'easy')
        watcher = self.start('join', host.address, '--watch', '--name', 'Cy', stdin=terminal)
        host.says('^Cy is here')
        other = wire.guest(self, host.port, 'Ben')
        watcher.says('^Ben is here')
        for line in '/say hello', '/react Laugh', '/name Dee', '/play':
            say(line)
        host.says('^Cy says: hello')
        host.says('^Cy reacts: Laughing')
        host.says('^Cy is now called Dee')
        host.says('At the table: Ann, Ben, Dee')
        say('/game football')
        watcher.says('[Oo]nly the host')
        other.hang_up()
        watcher.says('^Ben left')

    def test_a_spectator_who_comes_to_a_result_is_told_how_to_stay(self):
        host = self.host('football', '--bots', 1, '--name', 'Ann', '--stay', stdin=subprocess.PIPE)
        self.play_out(host)
        watcher = self.start('join', host.address, '--watch', stdin=self.keyboard()[1])
        self.assertRegex(watcher.finish().text, r'To go back: hanpan-cli join \w+ --stay --watch')

    def test_whoever_gets_in_line_stays_for_the_next_game_and_is_told_the_way_back_to_its_seat(self):
        say_as_host, host_terminal = self.keyboard()
        host = self.host('football', '--bots', 1, '--name', 'Ann', '--stay', stdin=host_terminal)
        host.says(PROMPT)
        say, terminal = self.keyboard()
        watcher = self.start('join', host.address, '--watch', '--name', 'Cy', stdin=terminal)
        watcher.says('Type /play')
        say('/play')
        host.says('In line for the next game: Cy')
        say_as_host('/end')
        for player, answer in (host, say_as_host), (watcher, say):
            player.says('Press Enter')
            answer('')
        watcher.says('^Game 2 begins')
        say('/quit')
        watcher.says(r'^  hanpan-cli join \w+ --stay')

    def test_a_command_between_another_games_welcome_and_its_roster_is_answered(self):
        say, terminal = self.keyboard()
        guest, host = wire.scripted_host(self, stdin=terminal)
        seats = [dict(name=name, kind='human', ready=True, online=True) for name in ('Ann', 'Ben')]
        host.send_together(dict(t='lobby', seats=seats, options={'minutes': 3}),
                           dict(t='welcome', protocol=1, game='marble', room='KQFTM', seat=0, token='token'))
        guest.says('Marble')
        say('/option')
        guest.says('rounds=')
