import pytest


@pytest.fixture
def administrator(cat):
    cat.prefer(is_staff=True, is_superuser=True)
    return cat


@pytest.fixture
def mail_server(settings):
    settings.HAS_MAIL_SERVER, settings.ACCOUNT_EMAIL_VERIFICATION = True, "mandatory"
