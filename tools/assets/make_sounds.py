"""Synthesises the sounds and the music under assets/. usage: python tools/assets/make_sounds.py"""

import math
from collections.abc import Sequence
from itertools import accumulate, zip_longest
from pathlib import Path
from random import Random

import soundfile

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
RATE = 22_050
# The level of a sound's loudest twentieth of a second. What is heard all the time is softer than an event.
MOVE = 0.11
RUN = 0.15
EVENT = 0.22
MUSIC = 0.07
TRACKS = 6
SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24)  # pentatonic, so that any two sounds agree

Samples = list[float]


def note(semitone: float, seconds: float, start: float = 0, glide: float = 1, edge: float = 0.3) -> Samples:
    """A plucked tone above the C at 523 Hz. Its pitch is multiplied by `glide`; `edge` makes it squarer."""
    samples = [0.0] * int(start * RATE)
    phase = 0.0
    count = int(seconds * RATE)
    for index in range(count):
        share = index / count
        phase += math.tau * 523.25 * 2 ** (semitone / 12) * glide**share / RATE
        wave = math.sin(phase) + edge * (math.sin(3 * phase) + 0.5 * math.sin(5 * phase))
        samples.append(min(index / 40, 1) * (1 - share) ** 2.5 * wave)
    return samples


def rumble(seconds: float, start: float, volume: float) -> Samples:
    """Noise through a low-pass filter that closes as it fades."""
    rng = Random(start)
    samples = [0.0] * int(start * RATE)
    level = 0.0
    count = int(seconds * RATE)
    for index in range(count):
        left = 1 - index / count
        level += (rng.uniform(-1, 1) - level) * (0.03 + 0.35 * left**6)
        samples.append(volume * level * left**2 * min(index / 20, 1))
    return samples


def mix(*parts: Samples) -> Samples:
    return [sum(values) for values in zip_longest(*parts, fillvalue=0.0)]


def tune(semitones: Sequence[int], gap: float, last: float, start: float = 0) -> Samples:
    lengths = [2.2 * gap] * (len(semitones) - 1) + [last]
    return mix(*(note(pitch, lengths[place], start + place * gap) for place, pitch in enumerate(semitones)))


def chord(semitones: Sequence[int], seconds: float, start: float) -> Samples:
    return mix(*(note(pitch, seconds, start, edge=0.15) for pitch in semitones))


def music(stage: int) -> Samples:
    """Four bars that loop. Each stage is faster, has its own melody, and adds to the band."""
    rng = Random(stage)
    eighth = 30 / (104 + 14 * stage)
    motif = [rng.choice(SCALE[1:8]) if beat in (0, 3, 6) or rng.random() < 0.4 else None for beat in range(8)]
    parts = []
    for bar, root in enumerate((-3, -7, 0, -5)):
        for beat, pitch in enumerate(motif[::-1] if bar == 3 else motif):
            at = (8 * bar + beat) * eighth
            parts.append(note(root - 24 + 12 * (beat % 2), eighth * 1.3, at, edge=0.6))
            if not beat % (2 if stage else 4):
                parts.append(note(-24, 0.12, at, glide=0.3, edge=0))
            if stage > 1 and beat % 4 == 2:
                parts.append(rumble(0.1, at, 1.6))
            if pitch is not None:
                parts.append([0.45 * each for each in note(pitch - 12 * (stage < 3), eighth * 1.8, at)])
    length = round(32 * eighth * RATE)
    samples = mix(*parts)
    return mix(samples[:length], samples[length:])  # The last notes ring on into the start.


def levelled(samples: Samples, level: float) -> Samples:
    window = RATE // 20
    energy = [0.0, *accumulate(sample * sample for sample in samples)]
    loudest = max(energy[min(start + window, len(samples))] - energy[start] for start in range(len(samples)))
    return [sample * level / math.sqrt(loudest / window) for sample in samples]


def main() -> None:
    blasts = (rumble(0.35, start, 2) for start in (0.22, 0.4, 0.55))
    sounds = {
        "unflag": (note(7, 0.08, glide=0.55), MOVE),
        "switch": (note(13, 0.035), MOVE * 0.7),
        "opening": (tune([pitch - 5 for pitch in SCALE[:4]], 0.036, 0.14), RUN),
        "wide_opening": (tune([pitch - 5 for pitch in SCALE[:7]], 0.03, 0.18), RUN),
        "vast_opening": (tune([pitch - 5 for pitch in SCALE], 0.026, 0.25), RUN),
        "cleared": (tune([7, 12, 16, 19], 0.05, 0.3), EVENT),
        "boom": (mix(rumble(0.8, 0, 5), note(-30, 0.5, glide=0.35, edge=0), *blasts), EVENT),
        "clean": (tune([7, 12, 16, 19, 24, 28], 0.045, 0.35), EVENT),
        "stage": (mix(chord([0, 7], 0.15, 0), chord([4, 12], 0.15, 0.1), chord([7, 16], 0.4, 0.2)), EVENT),
        "heartbeat": (mix(note(-22, 0.13, glide=0.6), note(-24, 0.16, 0.17, 0.6), note(19, 0.05)), RUN),
        "over": (tune([7, 4, 0, -5], 0.16, 0.6, 0.25), RUN),
        # Each lands with the medal, after the time has counted up.
        "win": (mix(tune([0, 4, 7, 12, 7, 12], 0.11, 0.15), chord([0, 7, 16], 0.7, 0.7)), EVENT),
        "best": (
            mix(
                tune(SCALE, 0.06, 0.12),
                chord([0, 7, 16], 0.3, 0.7),
                chord([2, 9, 17], 0.3, 0.95),
                chord([4, 12, 19, 24], 1, 1.2),
            ),
            EVENT,
        ),
    }
    for take, pitch in enumerate(SCALE[:4], 1):
        sounds[f"dig-{take}"] = note(pitch - 3, 0.06, glide=0.7, edge=0.12), MOVE
        sounds[f"chord-{take}"] = mix(note(pitch - 5, 0.09), note(pitch + 2, 0.1, 0.028)), MOVE * 1.1
        sounds[f"flag-{take}"] = note(pitch + 3, 0.085, glide=1.6, edge=0.4), MOVE
    for times, pitch in enumerate(SCALE[2:10], 2):
        sounds[f"times-{times}"] = tune([pitch - 5, pitch], 0.05, 0.16), RUN
    for stage in range(TRACKS):
        track = levelled(music(stage), MUSIC)
        soundfile.write(FOLDER.with_name("music") / f"rush-{stage}.ogg", track, RATE, compression_level=1)
    for name, (samples, level) in sounds.items():
        soundfile.write(FOLDER / f"{name}.ogg", levelled(samples, level), RATE)


if __name__ == "__main__":
    main()
