from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from portal.api.errors import error


def errors_as_json(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Gives the API's shape to Django's own errors: no such route, wrong method, a crash."""

    def handle(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        is_api_error = request.path.startswith("/api/") and response.status_code >= 400
        if not is_api_error or response["Content-Type"].startswith("application/json"):
            return response
        reason = response.reason_phrase
        answer = error(response.status_code, reason.lower().replace(" ", "_"), f"{reason.capitalize()}.")
        if "Allow" in response:
            answer["Allow"] = response["Allow"]
        return answer

    return handle
