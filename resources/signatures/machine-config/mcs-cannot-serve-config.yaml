id: mcs-cannot-serve-config
name: The machine-config-server cannot serve new machines their config
title: The machine-config-server cannot serve new machines their config
area: machine-config
severity: critical
role: cause
tags: [join-failure]
while: [line-repeats]
clearedBy: 'GET result: OK'
explainedBy:
  - causes: [render-failure, template-failure, mcc-render-degraded, mcd-rendered-config-not-found]
    when: began-no-later
match:
  - logs: [machine-config-server]
    literal:
      - couldn't get config for req
      - could not get pool. err
  - logs: [machine-config-server]
    literal: could not fetch config
    near: '(?i)machine.?config|rendered-|ostree|\bmc[dcpo]\b|(?:daemon|update|writer|on_disk_validation|file_writers)\.go|Degraded|on-disk|ignition'
  - in: [paste]
    literal: 'GET result: Internal Server Error'
meaning: The pool that the machine asks for does not exist, or has no rendered config to serve.
harmless: Early in an installation.
remedies:
  - risk: read-only
    text: Check that the pool in the machine's user data exists and names a config.
    command: oc get machineconfigpools
examples:
  match:
    - "couldn't get config for req: {infra}, error: could not get pool. err: not found"
