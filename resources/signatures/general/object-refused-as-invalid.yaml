id: object-refused-as-invalid
name: The API refuses an object as invalid
title: The API refuses a {{refused}} as invalid
area: general
severity: warning
role: cause
kind: broad
yieldsTo: [any]
match:
  - in: [paste]
    literal:
      - 'is invalid: spec'
      - 'is invalid: metadata'
    pattern: 'The (?P<refused>\w+) "[^"]*" is invalid: .*'
meaning: Nothing was changed. The message names the field.
examples:
  match:
    - 'The KubeletConfig "more-pods" is invalid: spec: Required value'
