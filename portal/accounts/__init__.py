"""Accounts: signing up, logging in, names, settings and API tokens."""
