"""lint.py [FILE|FOLDER...]: runs each file's checkers, on every core. Start it through tools/lint."""
import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import tidy
from tidy import ROOT, Unit

# Sources that Linux does not build. Only their format is checked.
FOREIGN = ('_windows', '_macos', '_composited')


def files_in(path: Path) -> Iterator[Path]:
    is_generated = path.parent == ROOT and (path.name.startswith('build') or path.name == 'dist')
    if path.is_file():
        yield path
    elif not is_generated and (path.name == '.ci' or not path.name.startswith('.') or path == ROOT):
        for inner in sorted(path.iterdir()):
            yield from files_in(inner)


def language_of(file: Path) -> str | None:
    if file.suffix:
        return {'.cpp': 'c++', '.hpp': 'c++', '.sh': 'shell', '.py': 'python'}.get(file.suffix)
    with file.open('rb') as content:
        first_line = content.readline(100).strip()
    if not first_line.startswith(b'#!'):
        return None
    return 'python' if b'python' in first_line else 'shell' if first_line.endswith(b'sh') else None


def passes(command: list[str], files: list[Path]) -> bool:
    """Prints what the checker says only if it fails, and then in one piece."""
    if not files:
        return True
    done = subprocess.run([*command, *map(str, files)], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          encoding='utf-8', errors='replace', check=False)
    if done.returncode != 0:
        print(done.stdout or f'{command[0]} failed with status {done.returncode}', flush=True)
    return done.returncode == 0


def is_tidy(unit: Unit) -> bool:
    print(f'clang-tidy {unit.source.relative_to(ROOT)}', flush=True)
    if not passes(tidy.CLANG_TIDY, [unit.source]):
        return False
    tidy.remember_pass(unit)
    return True


def units_covering(files: list[Path]) -> tuple[list[Unit], list[Path]]:
    """The units to check, and the files that none reads. A header is checked as part of a source that includes it."""
    has_headers = any(file.suffix == '.hpp' for file in files)
    units = tidy.scan_units(None if has_headers else set(files))
    chosen = [unit for unit in units if unit.source in files]
    unread = []
    for file in files:
        if any(file == unit.source or file in unit.inputs for unit in chosen):
            continue
        if readers := [unit for unit in units if file in unit.inputs]:
            chosen.append(min(readers, key=lambda unit: (unit.source.stem != file.stem, len(unit.inputs))))
        else:
            unread.append(file)
    return chosen, unread


def lint(files: list[Path]) -> bool:
    cpp, shell, python = ([file for file in files if language_of(file) == language]
                          for language in ('c++', 'shell', 'python'))
    python = [file for file in python if not file.is_relative_to(ROOT / 'tests')]
    units, unread = units_covering([file for file in cpp if not file.stem.endswith(FOREIGN)])
    for file in unread:
        print(f'{file}: nothing in the build compiles or includes this, so it cannot be checked')
    # The largest go first, so that no core is left with a long one at the end.
    changed = sorted((unit for unit in units if not tidy.has_passed(unit)), key=lambda unit: -len(unit.inputs))

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as cores:
        checks = [cores.submit(passes, ['clang-format-19', '--dry-run', '--Werror'], cpp),
                  cores.submit(passes, ['shellcheck', '--external-sources'], shell),
                  cores.submit(passes, ['mypy', '--strict', '--scripts-are-modules'], python),
                  *(cores.submit(is_tidy, unit) for unit in changed)]
        try:
            failures = len(unread) + sum(not check.result() for check in checks)
        finally:
            cores.shutdown(cancel_futures=True)
    print(f'{len(cpp)} C++, {len(shell)} shell and {len(python)} Python files; '
          f'{len(units) - len(changed)} of {len(units)} sources had passed before; {failures} checks failed')
    return failures == 0


def main() -> int:
    paths = [Path(name).resolve() for name in sys.argv[1:]] or [ROOT]
    for path in paths:
        if not path.exists() or not path.is_relative_to(ROOT):
            print(f'tools/lint: the project has no {path}', file=sys.stderr)
            return 2
    return 0 if lint([file for path in paths for file in files_in(path)]) else 1


if __name__ == '__main__':
    sys.exit(main())
