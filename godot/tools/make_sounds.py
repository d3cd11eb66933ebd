"""Synthesises the board's sounds: a struck block is a few quickly dying tones and a click."""

import math
import random
import struct
import wave

from paths import ADDON, APP

RATE = 44100
# Each is (frequency ratio, loudness, seconds to die away).
BOARD = [(1, 1.0, 0.022), (0.42, 0.7, 0.04), (2.31, 0.55, 0.012), (3.87, 0.3, 0.007), (6.1, 0.15, 0.004)]
BAR = [(1, 1.0, 0.11), (3.93, 0.22, 0.03), (9.2, 0.06, 0.01)]
# Each strike is (start, pitch, loudness, timbre).
SOUNDS = {
    "move": [(0, 520, 0.8, BOARD)],
    "capture": [(0, 1150, 0.6, BOARD), (0.055, 430, 1.0, BOARD)],
    "reveal": [(0, 520, 0.7, BOARD), (0.17, 1400, 0.3, BOARD), (0.29, 660, 0.75, BOARD), (0.29, 1320, 0.16, BAR)],
    "check": [(0, 520, 0.8, BOARD), (0.07, 880, 0.5, BAR), (0.19, 1175, 0.5, BAR)],
    "end": [(0, 520, 0.7, BOARD), (0.14, 392, 0.6, BAR), (0.29, 523, 0.6, BAR), (0.44, 587, 0.6, BAR), (0.62, 784, 0.7, BAR)],
}
VERDICTS = {
    "right": [(0.05, 784, 0.5, BAR), (0.15, 1175, 0.6, BAR)],
    "cheer": [(0.05, 784, 0.5, BAR), (0.2, 988, 0.5, BAR), (0.35, 1175, 0.5, BAR), (0.6, 1568, 0.6, BAR), (0.6, 784, 0.4, BAR)],
    "wrong": [(0.05, 233, 0.7, BAR), (0.19, 196, 0.7, BAR)],
}


def render(strikes):
    noise = random.Random(1)
    length = max(start + 7 * max(decay for *_, decay in timbre) for start, _, _, timbre in strikes)
    samples = [0.0] * int(length * RATE)
    for start, pitch, loudness, timbre in strikes:
        first = int(start * RATE)
        for index in range(first, len(samples)):
            t = (index - first) / RATE
            tone = sum(level * math.exp(-t / decay) * math.sin(math.tau * pitch * ratio * t) for ratio, level, decay in timbre)
            click = noise.uniform(-0.5, 0.5) * math.exp(-t / 0.0015)
            samples[index] += loudness * min(1, t / 0.0004) * (tone + click)
    return samples


def main():
    for name, strikes in (SOUNDS | VERDICTS).items():
        with wave.open(str((ADDON if name in SOUNDS else APP) / f"sounds/{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(struct.pack("<h", int(sample * 7000)) for sample in render(strikes)))


if __name__ == "__main__":
    main()
