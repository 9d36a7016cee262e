from io import StringIO

from django.core.management.base import OutputWrapper

from portal.play.management.progress import Progress


class Terminal(StringIO):
    def isatty(self):
        return True


def shown(stream, seconds):
    """The games end at these times."""
    progress = Progress(OutputWrapper(stream), len(seconds), iter([0, *seconds]).__next__)
    for done in range(1, len(seconds) + 1):
        progress.show(done)
    progress.erase()
    return stream.getvalue()


def test_a_terminal_has_one_line_that_changes_and_is_erased():
    lines = ["", "1 of 2 games, about 1:10 left", "2 of 2 games, about 0:00 left", ""]
    assert shown(Terminal(), [70, 140]).split("\r\x1b[K") == lines


def test_a_pipe_gets_a_plain_line_every_ten_seconds():
    assert shown(StringIO(), [6, 12, 18, 24]) == "2 of 4 games, about 0:12 left\n"
