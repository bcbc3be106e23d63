"""Oscillators, envelopes, filters and a room. Times are in seconds and frequencies in hertz."""

import numpy as np
from numpy.typing import NDArray

# Half of the 48 kHz at which phones usually mix, so that resampling is a plain doubling.
RATE = 24_000

Wave = NDArray[np.float64]


def samples(seconds: float) -> int:
    """The number of samples in that time."""
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    """The time of each sample in a wave of that length."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def ramp(position: Wave) -> Wave:
    """An envelope that rises smoothly from 0 to 1 as `position` does, and is flat outside that range."""
    return np.sin(np.clip(position, 0, 1) * np.pi / 2) ** 2


def faded(wave: Wave, *, attack: float, release: float) -> Wave:
    """The wave faded in over its first `attack` seconds, and out over its last `release`."""
    time = times(len(wave) / RATE)
    return wave * ramp(time / attack) * ramp(time[::-1] / release)


def sine(frequency: Wave) -> Wave:
    """A sine that follows a frequency given for each sample."""
    return np.sin(2 * np.pi * np.cumsum(frequency) / RATE)


def partials(frequency: float, seconds: float, modes: list[tuple[float, float, float]]) -> Wave:
    """A sum of decaying sines, each (frequency ratio, level, decay time), without any that would alias."""
    time = times(seconds)
    wave = np.zeros_like(time)
    for ratio, level, decay in modes:
        if frequency * ratio < 0.45 * RATE:
            wave += level * np.sin(2 * np.pi * frequency * ratio * time) * np.exp(-time / decay)
    return wave


def bandpass(wave: Wave, low: float, high: float) -> Wave:
    """The wave's frequencies from `low` to `high`, falling 12 dB an octave outside. The wave is a loop."""
    frequency = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3)
    gain = ((1 + (low / frequency) ** 4) * (1 + (frequency / high) ** 4)) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Ensemble-limited noise with an RMS of 1."""
    wave = bandpass(np.random.default_rng(seed).standard_normal(samples(seconds)), low=low, high=high)
    return wave / float(wave.std())


def mix(*parts: tuple[float, Wave]) -> Wave:
    """The sum of the parts, each of which is (start time, wave)."""
    total = np.zeros(max(samples(start) + len(wave) for start, wave in parts))
    for start, wave in parts:
        total[samples(start) : samples(start) + len(wave)] += wave
    return total


def wrapped(wave: Wave, length: int) -> Wave:
    """A loop of `length` samples: whatever rings on past the end is added to the start."""
    loop: Wave = np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0)
    return loop


def reverberation(wave: Wave, seconds: float, seed: int = 0) -> Wave:
    """Only the echoes of a room that falls 60 dB in `seconds`; its treble dies first."""
    time = times(seconds)
    response = noise(seconds, low=220, high=1800, seed=seed) * 1000 ** (-time / seconds)
    response += 0.7 * noise(seconds, low=1800, high=6000, seed=seed + 1) * 1000 ** (-time / (0.55 * seconds))
    response *= ramp((time - 0.01) / 0.015)
    response /= np.linalg.norm(response)
    length = len(wave) + len(response)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size), size)[:length]


def in_room(wave: Wave, level: float, seconds: float) -> Wave:
    """The wave with echoes that are `level` times as loud, and die away in `seconds`."""
    return mix((0, wave), (0, level * reverberation(wave, seconds=seconds)))


def trimmed(wave: Wave) -> Wave:
    """The wave, ended once it has fallen 42 dB: the rest would cost bytes and hold a mixer channel."""
    end = np.flatnonzero(np.abs(wave) > 0.008 * np.abs(wave).max())[-1]
    return faded(wave[:end], attack=0.0002, release=0.25 * end / RATE)
