import itertools

from terminal import CONTROL, HANGUL, TerminalTest, is_real_time, listed_games


class WholeGames(TerminalTest):
    def test_host_guest_and_spectators_follow_every_game_to_one_end(self):
        tables = {game: self.seat_everyone(game) for game in listed_games()}
        for game, (*programs, english, korean) in tables.items():
            with self.subTest(game):
                for program in *programs, english, korean:
                    program.finish()
                self.check_states(game, *programs)
                self.check_stories(english, korean)

    def seat_everyone(self, game):
        host = self.host(game, '--seats', 2, '--name', 'Ann', '--bot', 'random', '--json')
        watchers = [self.start('join', host.address, '--watch', '--name', 'Cy', *flags)
                    for flags in (['--json'], ['--lang', 'en'], ['--lang', 'ko'])]
        for watcher in watchers:
            watcher.says('.')
        guest = self.start('join', host.address, '--name', 'José', '--bot', 'random', '--json')
        return host, guest, *watchers

    def check_states(self, game, *programs):
        self.assertEqual([program.messages('welcome')[-1]['seat'] for program in programs], [0, 1, None])
        *seated, watched = [program.messages('state') for program in programs]
        self.assertIsNotNone(watched[-1]['outcome'])
        self.assertFalse(any(state['legal'] for state in watched))
        for states in seated:
            for key in 'version', 'events', 'outcome':
                self.assertEqual([state[key] for state in states], [state[key] for state in watched])
            self.assertEqual(states[-1]['view'], watched[-1]['view'])
        if not is_real_time(game):
            self.assertEqual([state['version'] for state in watched], list(range(len(watched))))

    def check_stories(self, english, korean):
        self.assertNotRegex(english.text, HANGUL)
        self.assertRegex(korean.lines[-1], HANGUL)
        for story in english, korean:
            self.assertNotRegex(story.text, CONTROL)
            self.assertNotRegex(story.text, '[{}]')
            self.assertRegex(story.text, r'\[Ann\] ')
            self.assertRegex(story.text, r'\n  Ann: .+\n  José: .+$|\n  José: .+\n  Ann: .+$')

    def test_enter_alone_plays_every_game_of_turns_in_either_language(self):
        for game, language in itertools.product(itertools.filterfalse(is_real_time, listed_games()), ('en', 'ko')):
            with self.subTest(game=game, language=language):
                told = self.run_cli('host', '--game', game, '--seats', 2, '--bots', 1, '--bind', '127.0.0.1',
                                    '--port', 0, '--lang', language, given=b'\r\n' * 10_000).text
                self.assertRegex(told, r'\n> +\d+\. ')
                self.assertNotIn('Ctrl+C', told)
                self.assertNotRegex(told, '[{}]')
                self.assertEqual(bool(HANGUL.search(told)), language == 'ko')

    def test_a_person_is_told_that_a_bot_plays_a_real_time_game_for_them(self):
        for game in filter(is_real_time, listed_games()):
            self.host(game, '--seats', 1).says('a bot plays for you')

    def test_a_bot_steers_in_a_real_time_game(self):
        for game in filter(is_real_time, listed_games()):
            with self.subTest(game):
                host = self.host(game, '--seats', 1, '--bot', 'random', '--json')
                first = host.sends('state')['view']['players'][0]
                moved = host.sends('state', lambda state: state['view']['players'][0]['x'] != first['x'])
                self.assertIsNone(moved['outcome'])
