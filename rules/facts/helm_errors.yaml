# The words of which helm, Go's templates and their YAML and JSON readers make their errors, in
# lower case. An error may quote a value, so a word is shown only if it is known to be none.
words: >-
  a additional after alias all allowed already an anchor and any apiversion are args argument
  arguments array as assign associated at bad be because been before block bool boolean both build
  but by call calling can cannot character characters chart charts checking closing coalesce
  collection command comparison constraint contains content context control conversion convert
  converting could couldn decode decoding define defined definition dependencies dependency
  destination did directory document does don duplicate else empty end entries enum eof error escape
  evaluate evaluating exceeded executing execution exist expected failed fetch field file find
  float64 flow following for format found from function give go got gotpl has have helm here if
  illegal in include incompatible indentation index indicator installable int int64 integer
  interface into invalid is it item iterate json key keys kind kubernetes kubeversion length library
  line list load malformed map mapping match maximum may meet metadata method minimum missing must
  name named need nested next nil no node non not null number object occurred of on one only open
  operand or out over parse parsing pattern pipeline pointer properties property quoted range read
  reference referenced release render rendering required requires run runtime s scalar scanning
  schema sequence should simple simplehead slice specifications start stream string struct such
  syntax t tab table template templates that the this to token too tpl type types unclosed undefined
  unexpected unknown unmarshal unmarshaling unterminated untyped use util valid validation value
  values variable version violates want was which while with wrong yaml you
