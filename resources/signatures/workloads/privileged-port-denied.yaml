id: privileged-port-denied
name: A program may not listen on a low port
title: 'A program may not listen on port {{port}}'
area: workloads
severity: warning
role: cause
tags: [pod-cause]
match:
  - in: [paste]
    literal: 'bind: permission denied'
    pattern: ':(?P<port>\d{1,3}): bind: permission denied'
  - in: [paste]
    literal: '(13: Permission denied)'
    pattern: 'bind\(\) to \S+:(?P<port>\d{1,3}) failed'
meaning: Ports below 1024 need root or a capability, and a pod normally runs as an arbitrary user without either.
remedies:
  - risk: low
    text: Have it listen on a port above 1023, and point its Service's targetPort there.
  - risk: do-not
    text: Grant the privileged SCC for this.
examples:
  match:
    - 'listen tcp :443: bind: permission denied'
    - 'nginx: [emerg] bind() to 0.0.0.0:80 failed (13: Permission denied)'
