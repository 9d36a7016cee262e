"""Telling people, by mail, webhook and browser notification."""
