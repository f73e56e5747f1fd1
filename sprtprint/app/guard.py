"""The one place where requests are let in or refused.

Every address begins with a secret that is made at each start. A cookie would be sent to every other
port of this machine, and an address is not.
"""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_HEADERS = [
    ("Cache-Control", "no-store"),
    ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "DENY"),
]
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


@dataclass(frozen=True)
class Guard:
    """`refusal` is the page for whoever is turned away."""

    app: WSGIApplication
    secret: str
    refusal: bytes

    def __call__(self, request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        def with_headers(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            # A browser's own viewer of PDFs does not run under the policy.
            is_pdf = ("Content-Type", "application/pdf") in headers
            kept = [each for each in headers if each[0] != "Cache-Control"]
            policy = [] if is_pdf else [("Content-Security-Policy", _POLICY)]
            return respond(status, [*kept, *_HEADERS, *policy], error)

        first, slash, rest = request.get("PATH_INFO", "").removeprefix("/").partition("/")
        knows_secret = hmac.compare_digest(first.encode("latin-1"), self.secret.encode())
        if not (knows_secret and _is_from_here(request, is_home=not rest)):
            with_headers("403 Forbidden", [("Content-Type", "text/html; charset=utf-8")])
            return [self.refusal]
        request["SCRIPT_NAME"], request["PATH_INFO"] = f"/{first}", slash + rest
        return self.app(request, with_headers)


def _is_from_here(request: WSGIEnvironment, *, is_home: bool) -> bool:
    host, port = request.get("HTTP_HOST", "").lower(), request["SERVER_PORT"]
    if host not in (f"127.0.0.1:{port}", f"localhost:{port}"):
        return False
    if request.get("HTTP_ORIGIN", f"http://{host}") != f"http://{host}":
        return False
    # The app is opened by way of a file, which counts as another site.
    opening = (
        request["REQUEST_METHOD"] == "GET" and request.get("HTTP_SEC_FETCH_DEST") == "document"
    )
    return request.get("HTTP_SEC_FETCH_SITE", "none") in ("none", "same-origin") or (
        opening and is_home
    )
