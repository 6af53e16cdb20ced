"""A real nginx on loopback, set up as the manual says, with a certificate made for the occasion."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.browser.server import await_listening

ROOT = Path(__file__).parents[2]
PLACES = os.pathsep.join([os.environ["PATH"], "/usr/sbin", str(ROOT / ".venv/nginx/usr/sbin")])
BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def proxy(folder: Path, port: int, upstream: int):
    """The folder gets its `certificate.pem` and `access.log`."""
    program = shutil.which("nginx", path=PLACES) or pytest.fail("Run tools/nginx.sh to get nginx.")
    certify = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1"
        " -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    (site,) = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/online.md").read_text("utf-8"), re.S)
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":1989", f":{upstream}")
    buffers = "".join(f"{name}_temp_path {name};" for name in BUFFERS)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
        f"http {{ access_log access.log; {buffers} {site.replace('/etc/ssl/hulk/', '')} }}"
    )
    with subprocess.Popen([program, "-p", f"{folder}/", "-c", "nginx.conf"]) as process:
        try:
            await_listening(process, port)
            yield
        finally:
            process.kill()
