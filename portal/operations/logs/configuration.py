"""The settings call this, so it cannot use Django."""

_FORMATTERS = {"json": "portal.operations.logs.formats.Json", "plain": "portal.operations.logs.formats.Plain"}


def logging_settings(chosen: str, *, in_production: bool) -> dict[str, object]:
    form = chosen.strip().lower() or ("json" if in_production else "plain")
    if form not in _FORMATTERS:
        raise SystemExit("TURNPOST_LOG must be json or plain.")
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {form: {"()": _FORMATTERS[form]}},
        "handlers": {"console": {"class": "logging.StreamHandler", "formatter": form}},
        "root": {"handlers": ["console"], "level": "WARNING"},
        "loggers": {
            "django": {"handlers": [], "level": "ERROR"},
            # Any stranger could fill the console with these. The refusal's own page says what to set.
            "django.security.DisallowedHost": {"level": "CRITICAL"},
            "portal": {"level": "INFO"},
            # Plain lines are for a person's console, which a line for each request would drown.
            "portal.requests": {"level": "INFO" if form == "json" else "WARNING"},
        },
    }
