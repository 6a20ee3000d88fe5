"""tools/build, play, test and offline, in a copy of tools/ on a system whose commands only write down their calls."""
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Scripts(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.elsewhere = Path(folder.name).resolve()
        self.project, self.bin = self.elsewhere / '내 게임' / 'han pan', self.elsewhere / 'bin'
        shutil.copytree(ROOT / 'tools', self.project / 'tools')
        self.bin.mkdir()
        for real in 'bash', 'cat', 'dirname', 'env', 'nproc', 'readlink':
            (self.bin / real).symlink_to(shutil.which(real))
        for command in 'apt-get', 'cmake', 'unshare':
            self.pretend(command)
        self.pretend('sudo', '"$@"')
        self.pretend('id', 'echo 1000')
        self.lack('nothing')

    def pretend(self, command, then=':'):
        file = self.bin / command
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f'#!/bin/sh\necho "{file.name} $*" >>"$CALLS"\n{then}\n', encoding='utf-8')
        file.chmod(0o755)

    def lack(self, pattern):
        self.pretend('dpkg-query', f'case "$*" in {pattern}) echo " not-installed ";; *) echo " installed ";; esac')

    def run_script(self, name, *words, status=0):
        calls = self.elsewhere / 'calls'
        calls.write_text('')
        done = subprocess.run([self.project / 'tools' / name, *words], cwd=self.elsewhere, capture_output=True,
                              encoding='utf-8', env={'PATH': str(self.bin), 'CALLS': str(calls)})
        self.assertEqual(done.returncode, status, done.stderr)
        self.calls = calls.read_text(encoding='utf-8').splitlines()
        return done

    def calls_of(self, command):
        return [call for call in self.calls if call.startswith(command)]

    def test_with_nothing_missing_nothing_is_installed(self):
        self.run_script('build')
        self.assertEqual(self.calls_of('apt-get') + self.calls_of('sudo'), [])
        self.assertIn('--target hanpan hanpan-cli', self.calls[-1])

    def test_only_what_is_missing_is_named_and_installed(self):
        self.lack('*libsfml-dev|*catch2')
        self.assertIn('with sudo: libsfml-dev\n', self.run_script('build').stderr)
        self.assertRegex(self.calls_of('apt-get')[-1], r'satisfy( -\S+)+ libsfml-dev$')
        self.run_script('test')
        self.assertRegex(self.calls_of('apt-get')[-1], r' libsfml-dev libcatch2-dev\|catch2$')

    def test_root_needs_no_sudo_and_others_without_it_are_told_what_to_install(self):
        self.lack('*libsfml-dev')
        (self.bin / 'sudo').unlink()
        self.assertIn('As root, install: libsfml-dev', self.run_script('build', status=1).stderr)
        self.pretend('id', 'echo 0')
        self.run_script('build')
        self.assertTrue(self.calls_of('apt-get satisfy'))

    def test_another_system_is_told_what_to_install_if_the_build_fails(self):
        (self.bin / 'apt-get').unlink()
        self.assertEqual(self.run_script('build').stderr, '')
        self.pretend('cmake', 'exit 1')
        self.assertIn('libsfml-dev', self.run_script('build', status=1).stderr)

    def test_play_keeps_the_callers_folder_and_flags(self):
        self.pretend(self.project / 'build/bin/hanpan', 'printf "%s|" "$PWD" "$@"')
        self.assertEqual(self.run_script('play', '--name', '김 민지').stdout, f'{self.elsewhere}|--name|김 민지|')

    def test_each_preset_is_tested_in_a_network_of_its_own(self):
        self.run_script('test')
        for preset in 'release', 'sanitizers', 'threads':
            self.assertTrue([call for call in self.calls_of('unshare') if f'ctest --preset {preset}' in call])

    def test_where_namespaces_are_forbidden_nothing_runs_and_the_remedy_is_named(self):
        self.pretend('unshare', 'echo "Operation not permitted" >&2; exit 1')
        self.assertRegex(self.run_script('test', status=1).stderr, '(?s)Operation not permitted.*sysctl')
        self.assertEqual((len(self.calls_of('unshare')), self.calls_of('cmake')), (1, []))
