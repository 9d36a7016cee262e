"""The refusal of a reply."""

_LONGEST_QUOTATION = 60

TOO_LONG = "Your reply is too long for us to read. Please send just your move, without the earlier mails."
UNREADABLE = "We could not read your reply. Please send your move again, as plain text."


class Unclear(Exception):
    """Nothing is played. The message tells the player why, with the line at fault in place of `{line}`."""

    def __init__(self, reason: str, line: str = "") -> None:
        shown = "".join(each for each in line[:_LONGEST_QUOTATION] if each.isprintable())
        if len(line) > _LONGEST_QUOTATION:
            shown = f"{shown.rstrip()}…"
        super().__init__(reason.replace("{line}", f"“{shown}”"))
        self.line = line
