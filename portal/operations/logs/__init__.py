"""Lines of the log, as JSON or plain text. Django imports this before any app, so it uses no model."""
