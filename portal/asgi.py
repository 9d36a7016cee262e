import os

from channels.auth import AuthMiddlewareStack
from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "portal.settings")
pages = get_asgi_application()

from portal.site.request_size import limit_request_size  # noqa: E402
from portal.sockets.consumers import router  # noqa: E402 (it imports models, so Django must be set up)

application = ProtocolTypeRouter(
    {"http": limit_request_size(pages), "websocket": AuthMiddlewareStack(router)}
)
