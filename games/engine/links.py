"""The parameters of the link that opened a scene."""

import re


def parameter(query: str, name: str) -> str | None:
    """The value that a link gives it, in lower case, if it gives one."""
    values = re.findall(rf"(?:^|[&?;]){name}\b=?([^&?;]*)", query.lower())
    return " ".join(values) if values else None
