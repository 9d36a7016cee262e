from argparse import ArgumentTypeError

import msgspec

from portal.site import background
from portal.site.commands import DatabaseCommand


class StagingCommand(DatabaseCommand):
    requires_system_checks = []

    def answer(self, value: object) -> None:
        background.wait_until_done()
        self.stdout.write(msgspec.json.encode(value).decode())


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise ArgumentTypeError("give 1 or more")
    return number
