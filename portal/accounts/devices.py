"""Naming a browser well enough for its owner to know it."""

from collections.abc import Mapping

# A browser also names those that it is built on, so the first match is the one that counts.
_BROWSERS = {
    "Edge": ("Edg/", "EdgA/", "EdgiOS/"),
    "Opera": ("OPR/", "OPT/"),
    "Samsung Internet": ("SamsungBrowser/",),
    "Firefox": ("Firefox/", "FxiOS/"),
    "Chrome": ("Chrome/", "CriOS/"),
    "Safari": ("Safari/",),
}
_SYSTEMS = {
    "iPhone": ("iPhone",),
    "iPad": ("iPad",),
    "Android": ("Android",),
    "Windows": ("Windows",),
    "ChromeOS": ("CrOS",),
    "Mac": ("Macintosh",),
    "Linux": ("Linux",),
}


def device_name(user_agent: str) -> str:
    browser = _first_marked(_BROWSERS, user_agent) or "An unknown browser"
    system = _first_marked(_SYSTEMS, user_agent)
    return f"{browser} on {system}" if system else browser


def _first_marked(marks: Mapping[str, tuple[str, ...]], user_agent: str) -> str:
    return next((name for name in marks if any(mark in user_agent for mark in marks[name])), "")
