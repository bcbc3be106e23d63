"""The voices. A pitched one takes a frequency and how long the note is held, and peaks near 1."""

from collections.abc import Callable

import numpy as np

from tools.assets.sound.dsp import RATE, Wave, bandpass, faded, mix, noise, partials, ramp, sine, times

Instrument = Callable[[float, float], Wave]


def electric_piano(frequency: float, seconds: float, force: float = 0.7) -> Wave:
    """A struck tine by frequency modulation: harder notes bark, and all mellow as they ring."""
    time = times(seconds + 0.16)
    phase = 2 * np.pi * frequency * time
    bark = force * (0.75 + 1.3 * np.exp(-time / 0.3))
    body = np.sin(phase + bark * np.sin(phase)) + 0.3 * np.sin(1.0016 * phase)
    tine = partials(frequency, seconds=seconds + 0.16, modes=[(7.02, 0.1 * force, 0.06)])
    return faded(0.75 * body * np.exp(-time / 1.5) + tine, attack=0.005, release=0.16)


def vibraphone(frequency: float, seconds: float) -> Wave:
    """A metal bar, whose loudness a motor makes waver."""
    time = times(seconds + 0.35)
    bar = partials(
        frequency,
        seconds=seconds + 0.35,
        modes=[(1, 1, 1.1), (2, 0.06, 0.5), (4, 0.2, 0.2), (10, 0.03, 0.04)],
    )
    motor = 1 - 0.28 * np.sin(np.pi * 4.6 * time) ** 2
    return faded(bar * motor, attack=0.004, release=0.35)


def upright_bass(frequency: float, seconds: float) -> Wave:
    """A plucked bass that is rich in overtones, since a phone's speaker cannot play the fundamental."""
    levels = [0.7, 0.5, 0.3, 0.17, 0.1, 0.06, 0.03]
    modes = [(float(harmonic), level, 1.2 / harmonic**0.8) for harmonic, level in enumerate(levels, 1)]
    return faded(partials(frequency, seconds=seconds + 0.05, modes=modes), attack=0.01, release=0.09)


def marimba(frequency: float, seconds: float) -> Wave:
    modes = [(1, 1, seconds / 3), (2, 0.12, seconds / 5), (4, 0.25, seconds / 12), (9.2, 0.04, 0.006)]
    return faded(partials(frequency, seconds=1.6 * seconds, modes=modes), attack=0.002, release=0.4 * seconds)


def bell(frequency: float, seconds: float) -> Wave:
    """A celesta-like chime; the detuned twin makes it shimmer."""
    decay = seconds / 3
    modes = [(1, 0.75, decay), (1.004, 0.25, decay), (2, 0.22, decay / 2), (3, 0.08, decay / 3)]
    strike = [(4.2, 0.07, 0.025)]
    return faded(
        partials(frequency, seconds=1.6 * seconds, modes=modes + strike), attack=0.002, release=0.4 * seconds
    )


def horn(frequency: float, seconds: float) -> Wave:
    """Soft brass: the upper harmonics arrive late, and a held note gains vibrato."""
    time = times(seconds + 0.08)
    pitch = frequency * (1 + 0.004 * ramp(time / 0.4) * np.sin(2 * np.pi * 5.5 * time))
    brightness = 0.2 + 0.42 * ramp(time / 0.05) * np.exp(-time / 1.2)
    wave = np.zeros_like(time)
    for harmonic in range(1, 9):
        wave += brightness ** (harmonic - 1) * sine(pitch * harmonic)
    return faded(0.6 * wave * np.exp(-time / 0.9), attack=0.018, release=0.08 + 0.4 * seconds)


def bubble(frequency: float, seconds: float) -> Wave:
    """A pop that swoops up an octave to its note."""
    time = times(seconds)
    pitch = frequency * (1 - 0.5 * np.exp(-time / 0.011))
    wave = (sine(pitch) + 0.15 * sine(2 * pitch)) * np.exp(-4 * time / seconds)
    return faded(wave, attack=0.002, release=seconds / 3)


def thump(frequency: float, seconds: float) -> Wave:
    """A soft drum that drops to its note."""
    time = times(seconds)
    pitch = frequency * (1 + 1.3 * np.exp(-time / 0.018))
    wave = np.tanh(1.5 * sine(pitch) * np.exp(-4.5 * time / seconds))
    return faded(wave, attack=0.002, release=seconds / 3)


def burst(seconds: float, low: float, high: float, seed: int = 0, attack: float = 0.001) -> Wave:
    """A puff of noise: a brush, a cymbal or the contact in a knock."""
    wave = 0.4 * noise(seconds, low=low, high=high, seed=seed) * np.exp(-5 * times(seconds) / seconds)
    return faded(wave, attack=attack, release=seconds / 4)


def rim(seed: int) -> Wave:
    """A stick across the rim, with a brush on the skin."""
    wood = partials(
        440, seconds=0.1, modes=[(0.45, 0.4, 0.025), (1, 0.5, 0.014), (2.6, 0.3, 0.009), (3.9, 0.2, 0.006)]
    )
    return mix(
        (0, faded(wood, attack=0.001, release=0.03)),
        (0, 0.7 * burst(0.26, low=1100, high=4500, seed=seed, attack=0.004)),
    )


def air(seconds: float, centres: list[float], attack: float) -> Wave:
    """Rushing air whose colour passes through `centres`."""
    position = times(seconds) / seconds * (len(centres) - 1)
    wave = np.zeros_like(position)
    for index, centre in enumerate(centres):
        low, high = 0.8 * centre, 1.25 * centre
        narrow = bandpass(noise(seconds, low, high, seed=index), low, high)
        wave += 0.5 * narrow * ramp(1 - np.abs(position - index))
    return faded(wave, attack=attack, release=seconds - attack)


def pluck(frequency: float, seconds: float, ring: float = 0.25) -> Wave:
    """A gut string, plucked a fifth of the way along. Its overtones die first."""
    modes = [
        (float(harmonic), 0.9 * np.sin(0.2 * np.pi * harmonic) / harmonic**1.3, ring / harmonic**0.7)
        for harmonic in range(1, 10)
    ]
    return faded(partials(frequency, seconds=seconds + 2 * ring, modes=modes), attack=0.004, release=2 * ring)


def harp(frequency: float, seconds: float) -> Wave:
    return bandpass(pluck(frequency, seconds, ring=0.7), low=40, high=1500)


def music_box(frequency: float, seconds: float) -> Wave:
    """A steel tooth, which no damper stops. 6.27 is the second mode of a bar that is held at one end."""
    modes = [(1, 0.8, 0.75), (1.002, 0.2, 0.9), (2, 0.1, 0.4), (3, 0.03, 0.25), (6.27, 0.07, 0.05)]
    return faded(partials(frequency, seconds=seconds + 1.2, modes=modes), attack=0.003, release=1.2)


def strings(frequency: float, seconds: float, swell: float = 0.5, brightness: float = 0.5) -> Wave:
    """Three bows, a few cents apart. The note fades as the next one swells."""
    time = times(seconds + swell)
    random = np.random.default_rng(round(frequency))
    wave = np.zeros_like(time)
    for tuning, level in ((1, 0.4), (0.9972, 0.15), (1.0031, 0.15)):
        vibrato = 0.0015 * np.sin(2 * np.pi * random.uniform(4.2, 5.4) * time)
        phase = 2 * np.pi * (np.cumsum(frequency * (tuning + vibrato)) / RATE + random.random())
        for harmonic in range(1, min(9, int(0.45 * RATE / frequency))):
            wave += level * brightness ** (harmonic - 1) * np.sin(harmonic * phase)
    return faded(wave, attack=swell, release=swell)


def tremolo(frequency: float, seconds: float) -> Wave:
    """Strings, bowed in the sixteenths of Roulette's tune, and growing louder."""
    wave = strings(frequency, seconds, swell=0.15, brightness=0.6)
    time = times(len(wave) / RATE)
    bowing: Wave = 0.3 + 0.7 * np.sin(7.5 * np.pi * time) ** 2
    return wave * bowing * (0.55 + 0.45 * ramp(time / seconds))


def heartbeat(seed: int) -> Wave:
    """One beat of a heart, with a knock an octave up for speakers that cannot play the thump."""
    skin = burst(0.07, low=180, high=520, seed=seed, attack=0.004)
    return mix((0, thump(73.4, seconds=0.24)), (0, 0.55 * thump(146.8, seconds=0.14)), (0, 0.6 * skin))


def tick(seed: int) -> Wave:
    """A clock's tick for an even seed, and its tock, a fourth lower, for an odd one."""
    wood = partials(1760 if seed % 2 == 0 else 1319, seconds=0.05, modes=[(1, 0.7, 0.008), (1.6, 0.3, 0.005)])
    return mix(
        (0, faded(wood, attack=0.0005, release=0.02)), (0, 0.4 * burst(0.012, low=2000, high=6000, seed=seed))
    )
