"""The manifests that random changes for Argo Rollouts and Flagger are made of."""

from casefile import Json
from system import given, manifest

ROOMY = 99


def pod_template(image: str, labels: Json, **container: object) -> Json:
    return {"metadata": {"labels": labels}, "spec": {"containers": [
        given(name="web", image=f"example.com/{image}", **container)]}}


def service(name: str, selector: Json) -> Json:
    return manifest("v1/Service", name, spec={
        "selector": selector, "ports": [{"name": "http", "port": 80}]})


def ingress(backend: str) -> Json:
    path = {"path": "/", "pathType": "Prefix",
            "backend": {"service": {"name": backend, "port": {"number": 80}}}}
    return manifest("networking.k8s.io/v1/Ingress", "web", spec={
        "ingressClassName": "nginx", "rules": [{"host": "example.com", "http": {"paths": [path]}}]})


def autoscaler(target: Json, bounds: tuple[int, int]) -> Json:
    return manifest("autoscaling/v2/HorizontalPodAutoscaler", "web", spec={
        "scaleTargetRef": reference(target), "minReplicas": bounds[0], "maxReplicas": bounds[1]})


def reference(obj: Json) -> Json:
    return {"apiVersion": obj["apiVersion"], "kind": obj["kind"], "name": obj["metadata"]["name"]}


def quota(pods: int) -> Json:
    return manifest("v1/ResourceQuota", "compute", spec={"hard": {"pods": str(pods)}})


def pace(amounts: tuple[object, object] | None) -> Json:
    return dict(zip(("maxSurge", "maxUnavailable"), amounts or ()))
