from tests.portal.accounts.conftest import administrator, mail_server

__all__ = ["administrator", "mail_server"]
