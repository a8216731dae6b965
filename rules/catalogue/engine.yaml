no-rest:
  level: warning
  summary: The controllers keep answering each other
  reason: >-
    Controllers that undo each other's writes never come to rest. The prediction stops after a
    fixed number of rounds, so what it says of the objects involved is not final.
  fix: Let only one policy or controller own each object and field.
  example:
    after: ""
