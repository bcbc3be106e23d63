"""What a runtime hands to the bundler."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Loader:
    scripts: tuple[str, ...]
    """Files in web/page that start Python, in the order they run."""
    settings: Mapping[str, object]
    """What those scripts read as `arcadeSettings`, with `address` (--url) added."""
    licences: Mapping[str, str]
    """The licence text of each thing that the runtime adds to the site."""
    policy: str
    """A Content-Security-Policy that suits the runtime. The page shows it when a host's own is stricter."""
    markup: str = ""
    """HTML that follows the scripts. `{{NAME}}` in it stands for the text of that file in web/page."""
    works_offline: bool = False
    """Whether the site holds all that it needs, and so gets a manifest and a service worker."""
