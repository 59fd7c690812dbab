#!/usr/bin/env python3
"""The benchmark's rows that need a pseudo-terminal or an empty target folder. Unix only.

    tests/speed.py              a turn in a terminal, and the first `cargo run`
    tests/speed.py turn         only one of them: turn or run
    tests/speed.py test COMMIT  the first `cargo test`, against that of another commit

It fails if a ratio is over its limit.
"""

import os
import pty
import shutil
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path
from typing import Callable

PROJECT = Path(__file__).resolve().parent.parent


def compare(
    name: str, limit: float, rounds: int, work: Callable[[], float], baseline: Callable[[], float]
) -> bool:
    """Takes the two measures in turns, prints their medians, and returns whether the limit is kept."""
    pairs = [(work(), baseline()) for _ in range(rounds)]
    ours, theirs = map(statistics.median, zip(*pairs))
    ratio = statistics.median(one / other for one, other in pairs)
    print(f"{name:40}{ours:10.2f}{theirs:10.2f}{ratio:7.2f}x{limit:7.2f}x")
    return ratio <= limit


class Terminal:
    """A program on an 80x24 pseudo-terminal. It ends when this script does."""

    def __init__(self, command: list[str], folder: Path) -> None:
        self.keyboard, device = pty.openpty()
        termios.tcsetwinsize(device, (24, 80))
        environment = {"PATH": os.environ["PATH"], "TERM": "xterm"}
        subprocess.Popen(command, stdin=device, stdout=device, stderr=device, cwd=folder, env=environment)
        os.close(device)

    def answer(self, line: str, result: str, ending: str) -> float:
        """Milliseconds from typing a line to the last byte of an output that must hold `result`."""
        output = bytearray()
        start = time.perf_counter()
        os.write(self.keyboard, f"{line}\n".encode())
        while not output.endswith(ending.encode()):
            output += os.read(self.keyboard, 1 << 16)
        elapsed = time.perf_counter() - start
        assert result.encode() in output, output.decode()
        return elapsed * 1000


def turn(scratch: Path) -> bool:
    """Both players fire along the rows from A1, 500 shots in all."""
    subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=PROJECT, check=True)
    hotseat = str(PROJECT / "target/release/hotseat")
    game = Terminal([hotseat, "new", "--size", "50", "--seed", "1", "--save", "turn.json"], scratch)
    shell = Terminal(["sh", "-c", "while read line; do stty size; done"], scratch)
    game.answer("auto\nauto", "TARGET", "[Q]uit: ")
    cells = (f"{row}{column}" for row in "ABCDE" for column in range(1, 51) for _ in range(2))

    def fire() -> float:
        cell = next(cells)
        return game.answer(cell, f"fires at {cell}:", "[Q]uit: ")

    def ask_size() -> float:
        return shell.answer("", "24 80", "80\r\n")

    return compare("a 50x50 turn / stty size (ms)", 2.0, 500, fire, ask_size)


def first_time(arguments: list[str], folder: Path, scratch: Path) -> float:
    """Seconds that a cargo command takes to succeed with an empty target folder."""
    shutil.rmtree(scratch / "target", ignore_errors=True)
    subprocess.run(["cargo", "fetch", "--quiet"], cwd=folder, check=True)
    environment = os.environ | {"CARGO_TARGET_DIR": str(scratch / "target")}
    start = time.perf_counter()
    subprocess.run(["cargo", *arguments], cwd=folder, env=environment, check=True, capture_output=True)
    return time.perf_counter() - start


def run(scratch: Path) -> bool:
    """The baseline is an empty `main` with the same packages and profile."""
    empty = scratch / "empty"
    (empty / "src").mkdir(parents=True)
    (empty / "src/main.rs").write_text("fn main() {}")
    (empty / "Cargo.toml").write_text((PROJECT / "Cargo.toml").read_text().split("[[test]]")[0])
    shutil.copy(PROJECT / "Cargo.lock", empty)
    return compare(
        "first cargo run / the packages (s)",
        1.5,
        5,
        lambda: first_time(["run", "--", "quit"], PROJECT, scratch),
        lambda: first_time(["run"], empty, scratch),
    )


def test(scratch: Path, commit: str) -> bool:
    other = scratch / "other"
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", PROJECT, other], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=other, check=True)
    return compare(
        f"first cargo test / {commit} (s)",
        0.6,
        3,
        lambda: first_time(["test"], PROJECT, scratch),
        lambda: first_time(["test"], other, scratch),
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        match sys.argv[1:]:
            case []:
                limits_kept = [turn(scratch), run(scratch)]
            case ["turn"]:
                limits_kept = [turn(scratch)]
            case ["run"]:
                limits_kept = [run(scratch)]
            case ["test", commit]:
                limits_kept = [test(scratch, commit)]
            case _:
                sys.exit(__doc__)
    if not all(limits_kept):
        sys.exit("A limit is broken.")


main()
