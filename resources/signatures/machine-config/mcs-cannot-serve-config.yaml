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
      - could not fetch config
      - could not get pool. err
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
