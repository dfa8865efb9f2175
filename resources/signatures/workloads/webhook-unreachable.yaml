id: webhook-unreachable
name: An admission webhook does not answer
title: Webhook {{webhook ?? of an operator}} does not answer, so the API refuses the writes that it covers
quotesError: true
area: workloads
severity: critical
role: cause
tags: [outside-failure]
explainedBy:
  - causes: [webhook-without-endpoints, network-failure]
    when: began-no-later
match:
  - in: ['*']
    logs: [machine-config-controller, cluster-version-operator]
    literal:
      - failed calling webhook
      - failed calling admission webhook
    pattern: 'failed calling (?:admission )?webhook(?: "(?P<webhook>[\w.-]+)")?.*'
    unless: 'failing open'
  - in: ['*']
    logs: [machine-config-controller, cluster-version-operator]
    literal: conversion webhook for
    pattern: 'conversion webhook for .* failed.*'
meaning: >-
  Its service has no ready pod, is left over from a removed product, or has a certificate that the configuration does
  not trust. This can block pods, drains and upgrades.
remedies:
  - risk: low
    text: Bring the webhook's pods back.
  - risk: high
    takesDown: nothing
    text: Save the webhook's configuration and delete it. Its policy is then not enforced.
    preconditions:
      - text: it is not part of OpenShift itself, and its owner agrees
examples:
  match:
    - 'Internal error occurred: failed calling webhook "check.example.com": no endpoints available for service "check"'
  noMatch:
    - 'Failed calling webhook, failing open check.example.com: failed calling webhook "check.example.com"'
