"""How a capsule is painted in each of the arcade's looks."""

from typing import NamedTuple


class Paint(NamedTuple):
    cap: str = "#2f7dff"
    bowl: str = "#dfe8ff"
    trim: str = "#ffffff"
    rings: tuple[tuple[float, float], ...] = ()  # of trim: from and to, in degrees above the band
    shine: float = 0.0  # how much the trim glows

    def capped(self, color: str) -> "Paint":
        """A copy with a plain cap of another colour, for capsules whose caps show their families."""
        if color == self.cap:
            return self
        bowl_rings = tuple((start, end) for start, end in self.rings if start < 0)
        return self._replace(cap=color, rings=bowl_rings)


PLAIN = Paint()
SHELLS = {
    "classic": PLAIN,
    "lagoon": Paint("#0fc4bd", "#c4fff1", "#f4fffd", ((20, 25), (31, 34), (-30, -22))),
    "sunset": Paint(
        "#ff5a2e", "#7a2f86", "#ffc84a", ((12, 21), (26, 31), (36, 38.5), (-24, -19), (-33, -30)), 0.3
    ),
    "candy": Paint(
        "#ff4fa6", "#ff9fd0", "#fff6fb", ((19, 30), (42, 53), (64, 72), (-29, -18), (-52, -41)), 0.2
    ),
    "nebula": Paint("#5a2fd6", "#241a5c", "#7df3ff", ((22, 24.5), (48, 50.5), (-24, -21.5), (-36, -34)), 1),
    "gilded": Paint("#f5ad1d", "#23202e", "#ffe9a0", ((15, 19), (56, 60), (-21, -16), (-29, -26.5)), 0.45),
}
