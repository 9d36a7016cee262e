"""The moderators' pages for a person and a message, and a person's page of their own sanctions."""
