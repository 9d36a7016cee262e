import os
from typing import cast

import django
from asgiref.typing import ASGI3Application
from channels.auth import AuthMiddlewareStack
from channels.routing import ProtocolTypeRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "portal.settings")
django.setup(set_prefix=False)

from portal.site.handler import Handler  # noqa: E402
from portal.site.request_size import limit_request_size  # noqa: E402
from portal.site.scheme import assume_https  # noqa: E402
from portal.sockets.consumers import router  # noqa: E402 (it imports models, so Django must be set up)
from portal.sockets.crowding import limit_addresses, limit_sockets  # noqa: E402

application = ProtocolTypeRouter(
    {
        "http": limit_request_size(assume_https(Handler())),
        "websocket": limit_addresses(cast(ASGI3Application, AuthMiddlewareStack(limit_sockets(router)))),
    }
)
