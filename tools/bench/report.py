"""Prints the bench's figures."""


def report(name: str, figure: str, target: str = "", *, met: bool = True) -> None:
    """Prints one line: a figure, and whether it meets its target if it has one."""
    verdict = f"{'ok  ' if met else 'MISS'} {target}" if target else ""
    print(f"{name:<42} {figure:<44} {verdict}", flush=True)
