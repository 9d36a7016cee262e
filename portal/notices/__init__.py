"""Telling people: the mail outbox and the sockets."""
