"""Text that would do something if a page, a mail or a chat program took it for more than text."""

_WHOLE = (
    "</textarea></title><script>zap()</script><img src=x onerror=zap()>\" zap=\"' zap='{{ 7*7 }} "
    "[go](javascript:zap) @everyone <!channel> [@9] [wood|x] &lt;\r\nBcc: zap@example.org"
)
_SHORT = "\"' zap=><zap>{{7*7}}[@9]&lt;"
# These hold one line of 40 or 80 characters.
_SHORT_KINDS = ("token", "import", "title", "own-title")


def label(kind):
    """It begins the text, as a formula would, and no escaping changes it."""
    return f"=~{kind}~"


def hostile(kind):
    return label(kind) + (_SHORT if kind in _SHORT_KINDS else _WHOLE)
