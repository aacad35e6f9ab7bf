"""Serves a site from memory, so that there is nothing else that it could serve."""

import gzip
import socket
import sys
from functools import lru_cache
from hashlib import sha256
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from socketserver import TCPServer

import ifaddr

from recess.hosts.browser.build.runtime import Files

# Not from `mimetypes`, which on Windows believes whatever the registry says of .js.
TYPES = {
    "css": "text/css",
    "html": "text/html; charset=utf-8",
    "js": "text/javascript",
    "json": "application/json",
    "mjs": "text/javascript",
    "png": "image/png",
    "txt": "text/plain; charset=utf-8",
    "wasm": "application/wasm",
    "webmanifest": "application/manifest+json",
    "woff2": "font/woff2",
}
EVERYWHERE = ("0.0.0.0", "::")


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is taken

    def __init__(self, site: Files, host: str, port: int) -> None:
        self.site = site
        self.host = host
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), _Handler)

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's own also looks our name up, which can hang

    def handle_error(self, *_: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a visitor left mid-download
            raise

    @property
    def urls(self) -> list[str]:
        """Where it can be reached, the likeliest for a phone first."""
        hosts = (_network_addresses() or ["127.0.0.1"]) if self.host in EVERYWHERE else [self.host]
        port = self.server_address[1]
        return [
            f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
            for host in hosts
        ]


def _network_addresses() -> list[str]:
    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
    addresses = [ip_address(each) for each in found if isinstance(each, str)]
    usable = [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]
    # Home networks are mostly 192.168; containers and virtual machines mostly 172.
    return sorted(
        usable, key=lambda each: (not each.startswith("192.168."), each.startswith("172."))
    )


@lru_cache(maxsize=64)
def _packed(data: bytes) -> tuple[bytes, str]:
    return gzip.compress(data, 6), f'W/"{sha256(data).hexdigest()[:16]}"'


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path = self.path.partition("?")[0].removeprefix("/")
        name = path + "index.html" if path == "" or path.endswith("/") else path
        if name not in self.server.site:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body = self.server.site[name]
        packed, tag = _packed(body)
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            self.send_header("Content-Encoding", "gzip")
            body = packed
        self.send_header(
            "Content-Type", TYPES.get(name.rpartition(".")[2], "application/octet-stream")
        )
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("ETag", tag)
        self.send_header("Vary", "Accept-Encoding")
        self.end_headers()
        if self.command == "GET" and not unchanged:
            self.wfile.write(body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, so that the terminal keeps showing the address."""
