"""Start a program's app on a folder, fetch its first page and all that it loads, and quit."""

import json
import re
import subprocess
import sys
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

program, folder = sys.argv[1:]
fetch = build_opener(ProxyHandler({})).open
command = [program, "app", folder, "--no-browser", "--json"]
with subprocess.Popen(command, stdout=subprocess.PIPE) as app:
    try:
        url = json.loads(app.stdout.readline())["url"]
        files = re.findall(r'"([^"]*/static/[^"]*)"', fetch(url).read().decode())
        assert files
        assert all(fetch(urljoin(url, name)).read() for name in files)
        assert b"Library" in fetch(f"{url}questions/").read()
        fetch(f"{url}quit", b"")
        assert app.wait(30) == 0
    finally:
        app.kill()
