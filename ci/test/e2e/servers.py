"""Servers on loopback for the tests of fetching, and the charts that they hold."""

import hashlib
import http.server
import io
import json
import socket
import subprocess
import tarfile
import threading
import time
from contextlib import contextmanager

SETTINGS = """apiVersion: v1
kind: ConfigMap
metadata: {name: {{ .Release.Name }} }
data: {colour: {{ .Values.colour | quote }}, chart: {{ .Chart.Version | quote }} }
"""


def chart_files(version="1.0.0", name="web", files=None):
    return {"Chart.yaml": f"apiVersion: v2\nname: {name}\nversion: {version}\n",
            "values.yaml": "colour: red\n", "templates/settings.yaml": SETTINGS, **(files or {})}


def chart_archive(version="1.0.0", name="web", files=None):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for path, text in chart_files(version, name, files).items():
            member = tarfile.TarInfo(f"{name}/{path}")
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return packed.getvalue()


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.requests.append(self.path)
        content = site.files.get(self.path)
        if site.authorization and self.headers["Authorization"] != site.authorization:
            self.send_error(401)
        elif self.path in site.redirects:
            self.send_response(302)
            self.send_header("Location", site.redirects[self.path])
            self.end_headers()
        elif content is None:
            self.send_error(404)
        else:
            self.send_response(200)
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *args):
        pass


class Site(http.server.ThreadingHTTPServer):
    """Serves `files`, and lists the paths that it is asked for in `requests`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.redirects, self.requests, self.entries = {}, {}, [], {}
        self.authorization = None
        self.url = f"http://127.0.0.1:{self.server_port}"

    def add_chart(self, version="1.0.0", name="web", files=None):
        file = f"{name}-{version}.tgz"
        archive = self.files[f"/{file}"] = chart_archive(version, name, files)
        self.entries.setdefault(name, []).append(
            {"version": version, "urls": [file], "digest": hashlib.sha256(archive).hexdigest()})
        self.files["/index.yaml"] = json.dumps({"entries": self.entries}).encode()


@contextmanager
def running_site():
    with Site() as site:
        threading.Thread(target=site.serve_forever, args=(0.01,)).start()
        try:
            yield site
        finally:
            site.shutdown()


@contextmanager
def running_registry(directory):
    """Runs docker-registry, and gives its host and port. It logs each request to `log`."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    config = directory / "registry.yaml"
    config.write_text(json.dumps({
        "version": "0.1", "http": {"addr": f"127.0.0.1:{port}"},
        "storage": {"filesystem": {"rootdirectory": str(directory / "registry")}}}))
    with open(directory / "log", "w") as log, subprocess.Popen(
            ["docker-registry", "serve", config], stdout=log, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                with socket.socket() as client:
                    if client.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.02)
            yield f"127.0.0.1:{port}"
        finally:
            server.terminate()
