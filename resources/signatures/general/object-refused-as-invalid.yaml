id: object-refused-as-invalid
name: The API refuses an object as invalid
title: 'The API refuses {{refused}} {{refusedName}} as invalid'
quotesError: true
area: general
severity: warning
role: cause
kind: broad
yieldsTo: [any]
match:
  - in: ['*']
    literal: ' is invalid: '
    pattern: '(?P<refused>[A-Z]\w+)(?:\.[\w.]+)? "(?P<refusedName>[^"]+)" is invalid: \[?(?P<error>(?:spec|metadata|data|status)\b[^\n]*)'
meaning: >-
  The write was refused, so the object is as it was before. Whatever sent it will fail in the same way until the field
  is put right.
remedies:
  - risk: low
    takesDown: nothing
    text: >-
      Correct that field where the object is defined. If a controller merges its version into an older object, look in
      the live one for what it left behind.
examples:
  match:
    - 'The KubeletConfig "more-pods" is invalid: spec: Required value'
    - 'could not apply: DaemonSet.apps "agent" is invalid: [spec.template.spec.containers[0].image: Required value]'
