"""Times Hanpan, and prints a Markdown table for each group of rows. Start it through tools/bench.

A group is a module in groups/, with a docstring, TARGETS to build, and measure(bench), which yields its rows.
"""
import argparse
import importlib
import re
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / 'programs'))

import figures  # noqa: E402
from terminal import ROOT  # noqa: E402
from workbench import Bench  # noqa: E402

USUAL = ['host', 'crowd', 'tls', 'rules', 'window', 'frames', 'screens', 'paths', 'recovery', 'dice']
ON_REQUEST = ['peers', 'dodge', 'build']
GROUPS = {name: importlib.import_module(f'groups.{name}') for name in USUAL + ON_REQUEST}


def title_of(group):
    return group.__doc__.splitlines()[0].rstrip('.')


def read_command_line():
    listed = [f'  {name:<10}{"* " if name in ON_REQUEST else "  "}{title_of(group)}' for name, group in GROUPS.items()]
    parser = argparse.ArgumentParser('tools/bench', formatter_class=argparse.RawDescriptionHelpFormatter,
                                     epilog='\n'.join(['groups (* only when asked for):', *listed]))
    parser.add_argument('groups', nargs='*', metavar='GROUP', help='time only these')
    parser.add_argument('--peers', metavar='COMMAND', help='times other programs: see docs/performance.md')
    parser.add_argument('--no-build', action='store_true', help='time what build/bin holds')
    parser.add_argument('--record', action='store_true', help='also write the tables into docs/performance.md')
    asked = parser.parse_args()
    asked.groups = asked.groups or (['peers'] if asked.peers else []) + USUAL
    for name in asked.groups:
        if name not in GROUPS:
            parser.error(f'there is no group {name}: choose from {", ".join(GROUPS)}')
    if 'peers' in asked.groups and not asked.peers:
        parser.error('the group peers needs --peers COMMAND')
    return asked


def build(targets):
    for words in ['--preset', 'release', '--log-level', 'WARNING'], ['--build', 'build', '--target', *targets]:
        if subprocess.run(['cmake', *words], cwd=ROOT, stdout=sys.stderr).returncode != 0:
            sys.exit('tools/bench: the build failed')


def record(heading, table):
    """Replaces the table right under that heading, and keeps what is said below it."""
    page = ROOT / 'docs/performance.md'
    text, found = re.subn(rf'({re.escape(heading)}\n\n)(\|.*\n)*\n?', lambda old: f'{old[1]}{table}\n\n', page.read_text())
    page.write_text((text if found else f'{text}\n{heading}\n\n{table}\n').rstrip() + '\n')


def main():
    asked = read_command_line()
    targets = sorted({target for name in asked.groups for target in GROUPS[name].TARGETS})
    if targets and not asked.no_build:
        build(targets)
    for name in asked.groups:
        began = time.monotonic()
        with Bench(asked.peers) as bench:
            heading, table = f'### {title_of(GROUPS[name])}', figures.table(list(GROUPS[name].measure(bench)))
        print(f'{heading}\n\n{table}\n', flush=True)
        if asked.record:
            record(heading, table)
        print(f'({name} took {time.monotonic() - began:.0f} s)\n', file=sys.stderr)


main()
