"""What a player's name may be. Plain letters keep names easy to type and hard to imitate."""

from django.core.validators import RegexValidator

LONGEST_NAME = 24

validators = [
    RegexValidator(
        rf"\A[A-Za-z0-9][A-Za-z0-9_.-]{{1,{LONGEST_NAME - 1}}}\Z",
        f"Use 2 to {LONGEST_NAME} letters (a to z) or digits. After the first, . _ and - are fine too.",
    ),
    RegexValidator(
        r"(?i)\Ayou\Z", "The log uses that word for the reader. Choose another.", inverse_match=True
    ),
]
