"""A real Kubernetes control plane on loopback: etcd, the API server and the controllers."""

import http.client
import json
import os
import secrets
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from casefile import Json

PROGRAMS = ("etcd", "kube-apiserver", "kube-controller-manager", "kubectl", "openssl")
INSTALL = ("micromamba create -y -p DIR -c conda-forge kubernetes-server=1.34.3 "
           "kubernetes-client=1.34.3 etcd")
CONTROLLERS = ("deployment,replicaset,replicationcontroller,statefulset,daemonset,job,"
               "resourcequota,serviceaccount,garbagecollector,root-ca-cert-publisher,"
               "pvc-protection,pv-protection")
NODES = 3
IDLE_SECONDS = 30  # the server closes idle connections, so older ones are not used again
FRUGAL = {"GOGC": "400"}  # trades memory for processor time


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@dataclass
class Reply:
    status: int
    body: bytes
    warnings: str


class Plane:
    """Runs for the length of a `with` block. It has no scheduler and no kubelet."""

    def __init__(self, controllers: str = CONTROLLERS, flags: tuple[str, ...] = ()) -> None:
        """`flags` are further ones for the API server."""
        self.controllers, self.flags = controllers, flags

    def __enter__(self) -> "Plane":
        missing = [name for name in PROGRAMS if not shutil.which(name)]
        if missing:
            sys.exit(f"not on PATH: {', '.join(missing)}\ninstall with: {INSTALL}")
        self.dir = Path(tempfile.mkdtemp(prefix="lab-"))
        self.kubeconfig = self.dir / "kubeconfig"
        self.port, self.token = free_port(), secrets.token_hex(16)
        self.children: list[subprocess.Popen[bytes]] = []
        self.local = threading.local()
        try:
            self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for child in reversed(self.children):
            child.kill()
            child.wait()
        shutil.rmtree(self.dir, ignore_errors=True)

    def _spawn(self, program: str, *flags: str) -> None:
        with open(self.dir / f"{program}.log", "w") as log:
            self.children.append(subprocess.Popen([program, *flags], stdout=log, stderr=log,
                                                  env=os.environ | FRUGAL))

    def _start(self) -> None:
        d = self.dir
        store, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
        subprocess.run(["openssl", "genrsa", "-out", d / "sa.key", "2048"],
                       check=True, capture_output=True)
        (d / "tokens").write_text(f"{self.token},admin,1,system:masters\n")
        self.kubeconfig.write_text(json.dumps({
            "apiVersion": "v1", "kind": "Config", "current-context": "lab",
            "clusters": [{"name": "lab", "cluster": {
                "server": f"https://127.0.0.1:{self.port}",
                "certificate-authority": str(d / "apiserver.crt")}}],
            "users": [{"name": "admin", "user": {"token": self.token}}],
            "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": "admin"}}]}))
        self._spawn("etcd", f"--data-dir={d}/etcd", f"--listen-client-urls={store}",
                    f"--advertise-client-urls={store}", f"--listen-peer-urls={peer}",
                    f"--initial-advertise-peer-urls={peer}", f"--initial-cluster=default={peer}",
                    "--unsafe-no-fsync")
        self._spawn("kube-apiserver", f"--etcd-servers={store}", f"--cert-dir={d}",
                    "--bind-address=127.0.0.1", f"--secure-port={self.port}",
                    "--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none",
                    f"--token-auth-file={d}/tokens", "--authorization-mode=RBAC",
                    f"--service-account-key-file={d}/sa.key",
                    f"--service-account-signing-key-file={d}/sa.key",
                    "--service-account-issuer=lab", "--service-cluster-ip-range=10.96.0.0/16",
                    "--allow-privileged=true", "--enable-priority-and-fairness=false", *self.flags,
                    # Webhooks are off so that no case can make the server call out.
                    "--disable-admission-plugins=TaintNodesByCondition,"
                    "MutatingAdmissionWebhook,ValidatingAdmissionWebhook")
        self._await("/readyz")
        self.version = self.get("/version")["gitVersion"]
        self._spawn("kube-controller-manager", f"--kubeconfig={self.kubeconfig}",
                    "--secure-port=0", "--leader-elect=false",
                    f"--controllers={self.controllers}",
                    f"--root-ca-file={d}/apiserver.crt", "--kube-api-qps=500",
                    "--kube-api-burst=500")
        for n in range(NODES):
            self.call("POST", "/api/v1/nodes", {"metadata": {"name": f"node-{n}", "labels": {
                "kubernetes.io/os": "linux", "kubernetes.io/hostname": f"node-{n}"}}})
        self._await("/api/v1/namespaces/default/serviceaccounts/default")

    def _await(self, path: str) -> None:
        for _ in range(600):
            try:
                if self.call("GET", path).status == 200:
                    return
            except OSError:
                pass  # not listening yet
            time.sleep(0.2)
        log = (self.dir / "kube-apiserver.log").read_text()[-2000:]
        sys.exit(f"the control plane did not answer {path}:\n{log}")

    def call(self, method: str, path: str, body: object = None) -> Reply:
        if not getattr(self.local, "connection", None) or time.time() > self.local.stale:
            trust = ssl.create_default_context(cafile=self.dir / "apiserver.crt")
            self.local.connection = http.client.HTTPSConnection(
                "127.0.0.1", self.port, context=trust, timeout=60)
        self.local.stale = time.time() + IDLE_SECONDS
        kind = "application/merge-patch+json" if method == "PATCH" else "application/json"
        try:
            self.local.connection.request(
                method, path, None if body is None else json.dumps(body),
                {"Authorization": f"Bearer {self.token}", "Content-Type": kind})
            reply = self.local.connection.getresponse()
            return Reply(reply.status, reply.read(), reply.getheader("Warning", ""))
        except OSError:
            self.local.connection = None
            raise

    def get(self, path: str) -> Json:
        """The object or list at `path`; empty where there is none."""
        reply = self.call("GET", path)
        return dict(json.loads(reply.body)) if reply.status == 200 else {}

    def kubectl(self, *args: str, text: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            ["kubectl", f"--kubeconfig={self.kubeconfig}", f"--cache-dir={self.dir}/cache", *args],
            input=text, capture_output=True, text=True, timeout=120, env=os.environ | FRUGAL)
