#!/usr/bin/env python3
"""Writes the launcher's sounds beside this file, one WAV for each parlor::Cue.

Each is struck wood: a few decaying partials, with a puff of filtered noise for the contact.
The same files come out of every run.
"""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 44100

Samples = list[float]
Partial = tuple[float, float, float]  # Frequency as a ratio, loudness, decay as a ratio.

# A block's partials are close and out of tune; a marimba bar's are tuned to 1 : 4 : 10.
BLOCK: list[Partial] = [(1, 1, 1), (1.58, 0.55, 0.7), (2.41, 0.35, 0.45), (3.87, 0.16, 0.3)]
BAR: list[Partial] = [(1, 1, 1), (3.99, 0.2, 0.28), (9.8, 0.035, 0.1)]


def ring(partials: list[Partial], pitch: float, decay: float, attack: float) -> Samples:
    """Partials that die away by 1/e in `decay` seconds, after rising for `attack`."""
    times = (index / RATE for index in range(int(RATE * decay * 6)))
    return [
        (1 - math.exp(-time / attack))
        * sum(
            loudness * math.exp(-time / (decay * lasting)) * math.sin(math.tau * pitch * ratio * time)
            for ratio, loudness, lasting in partials
        )
        for time in times
    ]


def contact(brightness: float) -> Samples:
    """A few milliseconds of noise with little above `brightness` hertz."""
    noise = random.Random(round(brightness))
    follow = 1 - math.exp(-math.tau * brightness / RATE)
    once = twice = 0.0
    samples = []
    for index in range(RATE // 60):
        once += follow * (noise.uniform(-1, 1) - once)
        twice += follow * (once - twice)
        samples.append(twice * math.exp(-index / (RATE * 0.0025)))
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its loudness and its samples."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, loudness, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            mixed[index] += loudness * sample
    return mixed


def knock(pitch: float, decay: float, table: float) -> Samples:
    """A piece that meets the board; `table` is how much of the table's low thud is heard."""
    return mix(
        (0, 1, ring(BLOCK, pitch, decay, 0.0003)),
        (0, 2, contact(pitch * 5)),
        (0, table, ring(BLOCK[:2], 165, 0.028, 0.001)),
    )


def tune(step: float, decay: float, *semitones: int) -> Samples:
    """Marimba notes, counted from the C above middle C, `step` seconds apart. The last rings on."""
    notes = []
    for place, semitone in enumerate(semitones):
        lasting = decay * (1.5 if place == len(semitones) - 1 else 1)
        notes.append((place * step, 1.0, ring(BAR, 523.25 * 2 ** (semitone / 12), lasting, 0.0015)))
    return mix(*notes)


def cues() -> dict[str, tuple[float, Samples]]:
    """Each cue's peak, as a share of full scale, and its samples."""
    return {
        "move": (0.36, knock(560, 0.014, 0.55)),
        "drop": (0.40, knock(410, 0.018, 0.8)),
        "flip": (0.20, knock(1050, 0.007, 0.1)),
        "capture": (0.40, mix((0, 0.7, knock(880, 0.009, 0.1)), (0.055, 1, knock(480, 0.017, 0.7)))),
        "promote": (0.30, mix((0, 0.6, knock(700, 0.011, 0.3)), (0.05, 1, tune(0.08, 0.07, 7, 12)))),
        "tap": (0.32, mix((0, 1, ring(BLOCK[:3], 300, 0.016, 0.0012)), (0, 2.5, contact(1100)))),
        "refuse": (0.24, mix((0, 1, ring(BAR, 247, 0.03, 0.003)), (0.1, 0.9, ring(BAR, 208, 0.04, 0.003)))),
        "win": (0.32, tune(0.1, 0.11, 0, 4, 7, 12)),
        "lose": (0.24, tune(0.16, 0.11, -3, -7, -12)),
        "draw": (0.24, tune(0.15, 0.1, -5, 0, -5)),
        "prize": (0.26, tune(0.065, 0.08, 7, 12, 16, 19)),
    }


def write(file: Path, peak: float, samples: Samples) -> None:
    """Fades the last few milliseconds, so that no sound ends in a click."""
    gain = peak * 32767 / max(map(abs, samples))
    count = len(samples)
    frames = [round(sample * gain * min(1, (count - index) / 400)) for index, sample in enumerate(samples, 1)]
    with wave.open(str(file), "wb") as output:
        output.setnchannels(1)
        output.setsampwidth(2)
        output.setframerate(RATE)
        output.writeframes(struct.pack(f"<{count}h", *frames))


if __name__ == "__main__":
    for name, (level, sound) in cues().items():
        write(Path(__file__).with_name(f"{name}.wav"), level, sound)
