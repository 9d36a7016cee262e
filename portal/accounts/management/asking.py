"""What the commands for accounts ask of the operator. Each raises CommandError."""

import getpass

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management import CommandError

from portal.accounts.lookup import account_named
from portal.accounts.models import User


def named_account(name: str) -> User:
    user = account_named(name, even_closed=True)
    if user is None:
        raise CommandError(f"Nobody here is called {name!a}.")
    return user


def new_password(user: User) -> str:
    try:
        password = getpass.getpass("Password: ")
        if getpass.getpass("The same again: ") != password:
            raise CommandError("The two passwords are not the same.")
        validate_password(password, user)
    except EOFError:
        raise CommandError("No password was given.") from None
    except ValidationError as error:
        raise CommandError(" ".join(error.messages)) from None
    return password
