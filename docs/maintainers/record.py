#!/usr/bin/env python3
"""Records docs/demo.gif from the real program.

    pip install pyte pillow      # and the DejaVu Sans Mono font
    cargo build --release && docs/maintainers/record.py
"""

import json
import os
import pty
import select
import signal
import subprocess
import tempfile
import termios
import time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "target/release/popnroll"
COLUMNS, ROWS, WIDTH, HEIGHT = 80, 24, 10, 20
FRAME = 0.04
# Neither is in a campaign, so the recording spoils nothing.
PUZZLE = "3,.,34/8,572,./6,.,5:461"
LEVEL = "xHPQ/@h.%qE/.%rHP/Sl.x:uurl"
# A wasted move, for the review to find, and the board after it.
BLUNDER, AFTER_BLUNDER = {"from": [4, 4], "to": [4, 3]}, "xHPQ/@h.%qE/.%rHP/Slx.:uurl"
# A gauntlet's first rounds are played unseen, and then one is shown. Tuning its rules may call for other keys.
GAUNTLET, OPENING = "2", "7285634\rb8773\rc23\rb77\ra87\r"
ROUND = [("", 1.4), ("b", 0.8), ("1", 0.8), ("l", 0.4), ("j", 1.4), ("\r", 3.4), ("\r", 1.2), ("l", 1.4)]
# A font's blocks leave gaps, so these are filled from and to so many eighths of a cell.
BLOCKS = {"▀": (0, 4)} | {block: (7 - index, 8) for index, block in enumerate("▁▂▃▄▅▆▇█")}
FONTS = [ImageFont.truetype(f"DejaVuSansMono{face}.ttf", 16) for face in ("", "-Bold")]


class Recording:
    """Runs the game again and again, and gathers what its screen showed and for how long."""

    def __init__(self):
        self.frames = []

    def scene(self, arguments, steps):
        """Each step is some input, and the seconds to watch after it."""
        with tempfile.TemporaryDirectory() as home:
            child, terminal = pty.fork()
            if child == 0:
                termios.tcsetwinsize(0, (ROWS, COLUMNS))
                os.execve(PROGRAM, [PROGRAM, *arguments], {"HOME": home, "COLORTERM": "truecolor"})
            screen = pyte.Screen(COLUMNS, ROWS)
            stream = pyte.ByteStream(screen)
            time.sleep(0.3)
            for keys, seconds in steps:
                os.write(terminal, keys.encode())
                for _ in range(round(seconds / FRAME)):
                    due = time.monotonic() + FRAME
                    while select.select([terminal], [], [], 0.004)[0] and time.monotonic() < due:
                        stream.feed(os.read(terminal, 1 << 16))
                    self.keep(screen)
                    time.sleep(max(0, due - time.monotonic()))
            os.kill(child, signal.SIGTERM)
            os.waitpid(child, 0)
            os.close(terminal)

    def keep(self, screen):
        cells = [[screen.buffer[y][x] for x in range(COLUMNS)] for y in range(ROWS)]
        if self.frames and self.frames[-1][0] == cells:
            self.frames[-1][1] += FRAME
        else:
            self.frames.append([cells, FRAME])

    def save(self, path):
        images = [paint(cells) for cells, _ in self.frames]
        # One palette for all frames, so that each stores only what changed.
        samples = images[:: len(images) // 24]
        sheet = Image.new("RGB", (COLUMNS * WIDTH, ROWS * HEIGHT * len(samples)))
        for index, image in enumerate(samples):
            sheet.paste(image, (0, index * image.height))
        palette = sheet.quantize(255, Image.Quantize.MEDIANCUT)
        first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
        durations = [round(seconds * 1000) for _, seconds in self.frames]
        first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def paint(cells):
    image = Image.new("RGB", (COLUMNS * WIDTH, ROWS * HEIGHT))
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            ink, paper = ("#000" if name == "default" else f"#{name}" for name in (cell.fg, cell.bg))
            if cell.reverse:
                ink, paper = paper, ink
            left, top = x * WIDTH, y * HEIGHT
            image.paste(paper, (left, top, left + WIDTH, top + HEIGHT))
            if cell.data in BLOCKS:
                upper, lower = (top + HEIGHT * eighths // 8 for eighths in BLOCKS[cell.data])
                image.paste(ink, (left, upper, left + WIDTH, lower))
            else:
                pen.text((left, top), cell.data, ink, FONTS[cell.bold])
    return image


def solution(code):
    return json.loads(subprocess.check_output([PROGRAM, "solve", "--json", "--code", code]))


def drags(moves):
    """As the mouse would play them on a 4x4 board at this size."""
    for move in moves:
        (x, y), (to_x, to_y) = ((10 * column, 5 * row) for row, column in (move["from"], move["to"]))
        yield f"\x1b[<0;{x};{y}M", 0.2
        for step in range(1, 6):
            yield f"\x1b[<32;{x + (to_x - x) * step // 5};{y + (to_y - y) * step // 5}M", FRAME
        yield f"\x1b[<0;{to_x};{to_y}m", 0.16


def main():
    recording = Recording()
    recording.scene([], [("", 1.4)])
    with tempfile.TemporaryDirectory() as data:
        gauntlet = ["--data-dir", data, "--gauntlet", GAUNTLET]
        Recording().scene([*gauntlet, "--no-animation"], [(key, 0.4) for key in OPENING])
        recording.scene(gauntlet, ROUND)
    pushes = [(str(position), 0.9) for position in solution(PUZZLE)["positions"]]
    recording.scene(["--code", PUZZLE], [("", 1.4), *pushes, ("", 4.0)])
    moves = [BLUNDER, *solution(AFTER_BLUNDER)["moves"]]
    review = [("v", 2.4), *[("l", 0.4)] * 6, ("", 1.0)]
    recording.scene(["--code", LEVEL], [("", 1.0), *drags(moves), ("", 3.2), *review])
    gif = ROOT / "docs/demo.gif"
    recording.save(gif)
    size = gif.stat().st_size
    print(f"{gif.name}: {size // 1000} kB")
    if size >= 1_000_000:
        raise SystemExit("it must stay under 1 MB")


if __name__ == "__main__":
    main()
