"""Synthesises the sounds under assets/sounds/. usage: python tools/make_sounds.py"""

import math
from itertools import zip_longest
from pathlib import Path
from random import Random

import soundfile

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 22_050

Samples = list[float]


def note(hertz: float, seconds: float, start: float = 0, glide: float = 1, volume: float = 0.3) -> Samples:
    """A plucked tone whose pitch is multiplied by `glide` over its length."""
    samples, phase, count = [0.0] * int(start * RATE), 0.0, int(seconds * RATE)
    for index in range(count):
        share = index / count
        phase += math.tau * hertz * glide**share / RATE
        envelope = min(index / 40, 1) * (1 - share) ** 2.5
        samples.append(volume * envelope * (math.sin(phase) + 0.22 * math.sin(3 * phase)))
    return samples


def rumble(seconds: float, start: float, volume: float) -> Samples:
    """Noise through a low-pass filter that closes as it fades."""
    rng, samples, level, count = Random(start), [0.0] * int(start * RATE), 0.0, int(seconds * RATE)
    for index in range(count):
        left = 1 - index / count
        level += (rng.uniform(-1, 1) - level) * (0.03 + 0.35 * left**6)
        samples.append(volume * level * left**2 * min(index / 20, 1))
    return samples


def mix(*parts: Samples) -> Samples:
    return [0.9 * math.tanh(sum(values)) for values in zip_longest(*parts, fillvalue=0.0)]


def tune(semitones: list[int], gap: float, last: float, volume: float = 0.3) -> Samples:
    lengths = [2.2 * gap] * (len(semitones) - 1) + [last]
    return mix(
        *(
            note(523.25 * 2 ** (semitone / 12), length, place * gap, volume=volume)
            for place, (semitone, length) in enumerate(zip(semitones, lengths, strict=True))
        )
    )


def main() -> None:
    sounds = {
        "dig": note(520, 0.06, glide=0.6),
        "cascade": tune([-5, 0, 4, 7], 0.04, 0.14, 0.2),
        "flag": note(620, 0.09, glide=1.7),
        "unflag": note(800, 0.08, glide=0.55, volume=0.22),
        "switch": note(1100, 0.035, volume=0.18),
        "boom": mix(
            rumble(0.8, 0, 1.5),
            note(95, 0.5, glide=0.35, volume=0.6),
            *(rumble(0.35, start, 0.6) for start in (0.22, 0.4, 0.55)),
        ),
        "win": tune([0, 4, 7, 12], 0.1, 0.5),
        "best": tune([0, 4, 7, 12, 7, 12, 16, 19], 0.09, 0.7),
    }
    for name, samples in sounds.items():
        soundfile.write(FOLDER / f"{name}.ogg", samples, RATE)


if __name__ == "__main__":
    main()
