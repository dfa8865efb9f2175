id: program-not-installed
name: A program that is needed is not installed
title: '{{program ?? A program}} is not installed where it is needed'
area: general
severity: warning
role: cause
tags: [join-failure]
yieldsTo: [any, container-cannot-start, crio-config-invalid]
match:
  - logs: [bootkube, openshift-install]
    literal: executable file not found in
    pattern: 'exec: "(?P<program>[^"]+)": executable file not found in'
    unless: '(?i)level\W+(?:warn|info|debug)|^[IW]\d{4} '
  - logs: [bootkube]
    literal: ': command not found'
    pattern: 'line \d+: (?P<program>[\w.-]+): command not found'
    near: 'bootkube|status=127|Exit Code: +127'
  - in: [paste]
    literal: ': not found'
    pattern: 'sh: (?:line )?\d+: (?P<program>[\w./-]+): not found'
    near: 'status.127|code.+127'
meaning: >-
  The program or script that wrote this runs {{program ?? another program}}, which is not installed where it runs, or
  is not on its PATH.
remedies:
  - risk: low
    text: >-
      Install {{program ?? it}} on that host or in that image, or put its folder on the PATH. If the host runs a boot
      image, use the one that belongs to the release.
examples:
  match:
    - 'failed to run the check: exec: "jq": executable file not found in $PATH'
    - 'bootkube.sh[3452]: /usr/local/bin/bootkube.sh: line 12: jq: command not found'
  noMatch:
    - 'bash: jq: command not found'
