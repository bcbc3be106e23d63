"""Prints the bench's figures."""

from collections.abc import Sequence


def report(name: str, figure: str, target: str = "", *, met: bool = True) -> None:
    """Prints one line: a figure, and whether it meets its target if it has one."""
    verdict = f"{'ok  ' if met else 'MISS'} {target}" if target else ""
    print(f"{name:<42} {figure:<44} {verdict}", flush=True)


def report_ratio(name: str, figures: Sequence[float], unit: str, most: float) -> None:
    """Reports this build's figure, and its ratio to the other build's if there is one."""
    match figures:
        case [ours, other]:
            figure = f"{ours:.1f} ÷ {other:.1f} {unit} = {ours / other:.2f}"
            report(name, figure, f"at most {most}", met=ours <= most * other)
        case _:
            report(name, f"{figures[0]:.1f} {unit}")
