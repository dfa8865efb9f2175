id: webhook-denied
name: An admission policy refuses a write
title: Webhook {{webhook}} refuses a write
quotesError: true
area: workloads
severity: warning
role: cause
tags: [outside-failure]
yieldsTo: [any]
match:
  - in: ['*']
    logs: [machine-config-controller, cluster-version-operator]
    literal: denied the request
    pattern: 'admission webhook "(?P<webhook>[\w.-]+)" denied the request(?:: (?P<error>.*))?'
    unless: Eviction triggered evacuation of VMI
  - in: ['*']
    logs: [machine-config-controller, cluster-version-operator]
    literal: ValidatingAdmissionPolicy
    pattern: 'ValidatingAdmissionPolicy ''(?P<webhook>[\w.-]+)'' .*denied request.*'
meaning: >-
  The webhook answered, and refuses by a rule of its own. One that refuses the platform's own changes can stop drains
  and upgrades.
remedies:
  - risk: low
    text: Meet the rule, or have the policy's owner exempt the platform's namespaces.
examples:
  match:
    - 'admission webhook "policy.example.com" denied the request: images must be signed'
