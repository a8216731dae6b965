# The string formats that the API server checks in custom resources; it ignores any other.
# A value must match `pattern` and pass `check`, a test in systems/kubernetes/crd/formats.c.
# Where a pattern only comes close to the server's parser, it errs towards admitting.
bsonobjectid: {pattern: '^[0-9a-fA-F]{24}$', example: 507f1f77bcf86cd799439011}
byte: {pattern: '^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=|[A-Za-z0-9+/]{4})$', example: aGVsbG8=}
cidr: {pattern: /, check: block, example: 10.0.0.0/8}
date: {pattern: '^\d{4}-\d\d-\d\d$', check: date, example: "2024-03-01"}
date-time: &date-time
  pattern: '(?i)^\d{4}-\d\d-\d\dT([01]\d|2[0-3]):[0-5]\d:[0-5]\d(.\d+)?(Z|[+-]\d\d:\d\d)$'
  check: date
  example: "2024-03-01T12:00:00Z"
datetime: *date-time
duration:
  pattern: '(?i)^[+-]?0$|\d\.?\s*((ns|us|µs|μs|ms|s|m|h|hr|d|w|wk)([^a-z]|$)|nano|micro|milli|sec|min|hour|day|week)'
  example: 1h30m
email: {pattern: '\S@\S', example: name@example.com}
hexcolor: {pattern: '^#?([0-9a-fA-F]{3}){1,2}$', example: "#00ff00"}
hostname: {pattern: '^[^\s./:_-]([^\s/:_]*[^\s./:_])?$', example: www.example.com}
ipv4: {pattern: '\.', check: address, example: 192.0.2.1}
ipv6: {pattern: ':', check: address, example: "2001:db8::1"}
mac: {pattern: '(?i)^([0-9a-f]{2}([:-][0-9a-f]{2}){5,19}|[0-9a-f]{4}(\.[0-9a-f]{4}){2,9})$', example: "00:00:5e:00:53:01"}
ssn: {pattern: '^\d{3}[- ]\d{2}[- ]\d{4}$', example: 000-00-0000}
uri: {pattern: '^(/|\*$|[A-Za-z][A-Za-z0-9+.-]*:)', example: "https://example.com/path"}
uuid: &uuid
  pattern: '(?i)^[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$'
  example: 123e4567-e89b-42d3-a456-426614174000
uuid3: *uuid
uuid4: *uuid
uuid5: *uuid
