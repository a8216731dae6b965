# The defaults of a HorizontalPodAutoscaler that has a `behavior`.
scaleUp:
  stabilizationWindowSeconds: 0
  selectPolicy: Max
  policies:
    - {type: Pods, value: 4, periodSeconds: 15}
    - {type: Percent, value: 100, periodSeconds: 15}
scaleDown:
  selectPolicy: Max
  policies:
    - {type: Percent, value: 100, periodSeconds: 15}
