id: webhook-denied
name: An admission policy refuses a write
title: Webhook {{webhook}} refuses a write
area: workloads
severity: warning
role: cause
tags: [outside-failure]
match:
  - in: ['*']
    logs: [machine-config-controller, cluster-version-operator]
    literal: denied the request
    pattern: 'admission webhook "(?P<webhook>[\w.-]+)" denied the request.*'
  - in: ['*']
    logs: [machine-config-controller, cluster-version-operator]
    literal: ValidatingAdmissionPolicy
    pattern: 'ValidatingAdmissionPolicy ''(?P<webhook>[\w.-]+)'' .*denied request.*'
meaning: >-
  The policy gives its reason after the colon. If it refuses the platform's own changes, it can stop drains and
  upgrades.
remedies:
  - risk: low
    text: Meet the rule, or have the policy's owner exempt the platform's namespaces.
examples:
  match:
    - 'admission webhook "policy.example.com" denied the request: images must be signed'
