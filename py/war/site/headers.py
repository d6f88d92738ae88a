"""HTTP headers, in the `_headers` format of Netlify, which `war serve` reads too."""

import re
from urllib.parse import urlsplit

SAME_ORIGIN = "."  # As a rooms address: the server that sends the site also runs the rooms.

HASHED_FOLDERS = ("/assets/*", "/book/*", "/runtime/*")
UNHASHED = (
    *("/", "/index.html", "/odds", "/odds.html", "/notices", "/notices.html"),
    *("/sw.js", "/slash.js", "/manifest.webmanifest"),
)

_ORIGIN = re.compile(r"(https?://[A-Za-z0-9.-]+(:[0-9]+)?)/")


def headers_file(rooms_url: str | None, site_url: str | None) -> str:
    """Netlify joins the values of rules that overlap, so no header is in two that do."""
    rules = {
        "/*": {
            "Content-Security-Policy": naming_host(_policy(rooms_url), site_url or ""),
            # A sandboxed iframe has no origin, so to it our own files are foreign.
            "Access-Control-Allow-Origin": "*",
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
        },
        **{path: {"Cache-Control": "no-cache"} for path in UNHASHED},
        **{
            path: {"Cache-Control": "public, max-age=31536000, immutable"}
            for path in HASHED_FOLDERS
        },
    }
    return "".join(
        f"{path}\n" + "".join(f"  {name}: {value}\n" for name, value in headers.items())
        for path, headers in rules.items()
    )


def headers_for(path: str, file: str) -> dict[str, str]:
    found = {}
    applies = False
    for line in file.splitlines():
        if line.startswith("/"):
            applies = path.startswith(line[:-1]) if line.endswith("*") else path == line
        elif applies:
            name, _, value = line.strip().partition(": ")
            found[name] = value
    return found


def naming_host(policy: str, url: str) -> str:
    """In a sandbox with no origin, WebKit lets 'self' match nothing, so the host must be named."""
    origin = _ORIGIN.match(url)
    return policy.replace("'self'", f"'self' {origin[1]}") if origin else policy


def _policy(rooms_url: str | None) -> str:
    """No `frame-ancestors`, since any page may embed the game.

    The build puts the hashes of what stands inside the pages in place of {script} and {style}.
    """
    connect = "'self'"
    if rooms_url not in (None, SAME_ORIGIN):
        rooms = urlsplit(rooms_url)
        connect += f" {str(rooms.scheme).replace('http', 'ws')}://{rooms.netloc!s}"
    return (
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {script}; "
        f"connect-src {connect}; worker-src 'self' data:; frame-src 'self'; "
        "style-src 'self' {style}; "
        "img-src 'self' data:; font-src 'self'; manifest-src 'self'; "
        "base-uri 'none'; form-action 'none'"
    )
