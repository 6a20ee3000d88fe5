"""Knows what clang-tidy reads for each source file, and whether exactly that has passed before, in any checkout."""
import functools
import hashlib
import json
import os
import shlex
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / 'build'
STAMPS = Path(os.environ.get('XDG_CACHE_HOME') or Path.home() / '.cache') / 'hanpan' / 'tidy'
# The build's flags are meant for g++, which knows some warnings that clang does not.
CLANG_TIDY = ['clang-tidy-19', '--quiet', '--extra-arg=-Wno-unknown-warning-option', '-p', str(BUILD)]


@dataclass(frozen=True)
class Unit:
    """A source file, the command that compiles it, and every file that the compiler reads for it."""
    source: Path
    command: list[str]
    inputs: frozenset[Path]


def scan_units(sources: set[Path] | None) -> list[Unit]:
    """The units of these sources, or of all the project's. One whose includes cannot be found has no inputs."""
    entries = {Path(entry['file']).resolve(): entry
               for entry in json.loads((BUILD / 'compile_commands.json').read_bytes())}
    entries = {source: entry for source, entry in entries.items()
               if not source.is_relative_to(BUILD) and (sources is None or source in sources)}
    if not entries:
        return []
    with tempfile.NamedTemporaryFile('w', encoding='utf-8', suffix='.json') as database:
        json.dump(list(entries.values()), database, ensure_ascii=False)
        database.flush()
        scan = subprocess.run(['clang-scan-deps-19', '-format=experimental-full', '-compilation-database',
                               database.name], capture_output=True, check=False)
    inputs = {real_path(command['input-file']): frozenset(map(real_path, command['file-deps']))
              for unit in json.loads(scan.stdout)['translation-units'] for command in unit['commands']}
    return [Unit(source, shlex.split(entry['command']), inputs.get(source, frozenset()))
            for source, entry in entries.items()]


@functools.cache
def real_path(name: str) -> Path:
    return Path(name).resolve()


@functools.cache
def digest_of(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


@functools.cache
def tool_version() -> str:
    output = subprocess.run([CLANG_TIDY[0], '--version'], capture_output=True, text=True, check=True).stdout
    return next(line for line in output.splitlines() if 'version' in line)  # The other lines describe this computer.


def stamp_of(unit: Unit) -> Path:
    """Named after all that can change clang-tidy's verdict, which the checkout's own path cannot."""
    configs = {folder / '.clang-tidy' for folder in unit.source.parents if folder.is_relative_to(ROOT)}
    files = unit.inputs | set(filter(Path.exists, configs))
    contents = sorted(f'{digest_of(file)} {file}' for file in files)
    facts = '\n'.join([tool_version(), *CLANG_TIDY, *unit.command, *contents]).replace(str(ROOT), '')
    return STAMPS / hashlib.sha256(facts.encode()).hexdigest()


def has_passed(unit: Unit) -> bool:
    return bool(unit.inputs) and stamp_of(unit).exists()


def remember_pass(unit: Unit) -> None:
    stamp = stamp_of(unit)
    # A file that was edited meanwhile may not be the one that passed.
    if all(digest_of.__wrapped__(file) == digest_of(file) for file in unit.inputs if file.is_relative_to(ROOT)):
        STAMPS.mkdir(parents=True, exist_ok=True)
        stamp.touch()
