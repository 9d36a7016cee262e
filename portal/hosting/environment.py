"""Checking what an operator sets. The settings call this, so it cannot use Django."""

import re
from urllib.parse import SplitResult, urlsplit

_WEB_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*|[0-9a-f:]+")


def site_origin(url: str) -> str:
    """Spelled as a browser spells it in an Origin header. Empty if the variable is."""
    if not url:
        return ""
    origin = _origin(url)
    if origin is None:
        raise SystemExit("TURNPOST_URL must look like https://games.example.org, with no path.")
    return origin


def allowed_origins(variable: str, entries: str) -> tuple[str, ...]:
    """Where the site may post. The refusal repeats no entry, which may be someone's whole secret address."""
    if entries.strip().lower() == "off":
        return ()
    origins = []
    for place, entry in enumerate(entries.lower().replace(",", " ").split(), 1):
        origin = _origin(entry if "://" in entry else f"https://{entry}")
        if origin is None or not _HOST.fullmatch(urlsplit(origin).hostname or ""):
            raise SystemExit(
                f"{variable} must list, with commas, hosts such as ntfy.example.org or *.example.org, "
                f"or origins such as http://127.0.0.1:8080, with no path. Entry {place} is neither."
            )
        origins.append(origin)
    return tuple(dict.fromkeys(origins))


def proxy_count(text: str) -> int:
    if not (text.isascii() and text.isdigit()):
        raise SystemExit("TURNPOST_PROXIES must be the number of proxies in front of the site, such as 1.")
    return int(text)


def sign_up_policy(text: str) -> str:
    policy = text.strip().lower() or "open"
    if policy not in ("open", "invitation", "closed"):
        raise SystemExit(f"TURNPOST_SIGNUP must be open, invitation or closed, not “{text}”.")
    return policy


def withheld_games(offered: str | None, apps: list[str]) -> frozenset[str]:
    """The slugs that the operator's list leaves out. A game's app is named for its slug."""
    if offered is None:
        return frozenset()
    slugs = frozenset(app.rpartition(".")[2] for app in apps)
    chosen = set(offered.lower().replace(",", " ").split())
    unknown = sorted(chosen - slugs)
    if unknown or not chosen:
        problem = f"There is no game “{unknown[0]}”." if unknown else "Unset it to offer them all."
        raise SystemExit(
            f"TURNPOST_GAMES must list, with commas, one or more of {', '.join(sorted(slugs))}. {problem}"
        )
    return slugs - chosen


def _origin(url: str) -> str | None:
    parts = split_url(url.rstrip("/"), _WEB_PORTS)
    if parts is None or parts.path or parts.query or parts.fragment or "@" in parts.netloc:
        return None
    return f"{parts.scheme}://{parts.netloc.lower()}".removesuffix(f":{_WEB_PORTS[parts.scheme]}")


def split_url(url: str, schemes: dict[str, int]) -> SplitResult | None:
    try:
        parts = urlsplit(url)
        is_whole = (
            parts.scheme in schemes and parts.hostname and parts.port != 0 and " " not in parts.hostname
        )
    except ValueError:
        return None
    return parts if is_whole else None
