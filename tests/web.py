"""A web server on loopback that keeps what is posted to it."""

import ssl
import threading
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Posted:
    path: str
    headers: Message
    body: bytes


class WebServer(ThreadingHTTPServer):
    """It answers with `status`, or with the raw bytes of `answer`, and then with `drip` over and over."""

    def __init__(self, certificate=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"{'https' if certificate else 'http'}://127.0.0.1:{self.server_port}"
        self.posts = []
        self.connections = 0
        self.status = 200
        self.answer = None
        self.drip = b""
        self.closing = threading.Event()
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            self.socket = context.wrap_socket(self.socket, server_side=True)

    def get_request(self):
        self.connections += 1
        return super().get_request()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.005], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        server.posts.append(Posted(self.path, self.headers, body))
        with suppress(OSError):
            self.wfile.write(server.answer or b"HTTP/1.1 %d So\r\nContent-Length: 0\r\n\r\n" % server.status)
            while server.drip and not server.closing.wait(0.01):
                self.wfile.write(server.drip)
