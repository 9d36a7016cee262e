from django.core.management import BaseCommand

from portal.accounts import first_admin
from portal.hosting.parts import prepare
from portal.site.address import absolute_url


class Command(BaseCommand):
    help = "Migrates the database and collects the static files. Run it before web, worker and beat."

    def handle(self, **_: object) -> None:
        prepare()
        if link := first_admin.offer_link():
            self.stdout.write(
                f"To become the administrator, open this link, which works once: {absolute_url(link)}"
            )
