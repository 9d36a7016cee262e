"""Rendering a page that includes a game's own templates."""

import logging
from collections.abc import Mapping

from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

logger = logging.getLogger(__name__)


def render_with_board(
    request: HttpRequest, template: str, context: Mapping[str, object], status: int = 200
) -> HttpResponse:
    """If they fail on the context's `board`, its `page` is shown as for a board that cannot be drawn."""
    try:
        return render(request, template, context, status=status)
    except Exception as fault:
        if context["board"] is None or isinstance(fault, Error):
            raise
        logger.exception("A board could not be drawn in %s.", template)
    vars(context["page"])["board"] = None
    return render(request, template, {**context, "board": None}, status=status)
