"""Django's admin, for administrators and accounts alone, and what the audit log hears of commands."""
