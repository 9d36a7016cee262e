from django.dispatch import receiver

from portal.accounts.models import User
from portal.accounts.naming import renamed
from portal.personal.mentions import reword_prompts


@receiver(renamed)
def follow_name(user: User, **_: object) -> None:
    reword_prompts(user)
