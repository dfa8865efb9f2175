id: dns-record-missing
name: One of the cluster's own DNS names does not resolve
title: '{{host}} does not resolve'
area: network
severity: critical
role: cause
tags: [outside-failure, ingress-failure, join-failure, node-fault]
clearedBy: 'API v\S+ up|GET result: OK|Successfully registered node'
grace: 10m
yieldsTo: [image-pull-dns-failure]
explainedBy:
  - causes: [ingress-cloud-provisioning-failed]
    ifText: '\.apps\.'
    when: began-no-later
  - causes: [dns-upstream-failing]
    when: began-no-later
    ifText: server misbehaving
match:
  - in: [operator, node-update]
    logs: [kubelet, bootkube, ignition]
    literal:
      - no such host
      - server misbehaving
    pattern: 'lookup (?P<host>api(?:-int)?\.[\w.-]+|[\w-]+\.apps\.[\w.-]+)(?: on \S+)?: (?:no such host|server misbehaving)'
meaning: >-
  The records api, api-int and *.apps come from the site's DNS, and the resolver that was asked does not have this
  one.
harmless: For the first minutes of an installation in a cloud.
remedies:
  - risk: read-only
    text: Ask a node's own resolver.
    command: ssh core@{{node}} getent hosts {{host}}
  - risk: low
    text: Create the record in the site's DNS, or have the nodes' resolver forward to a server that knows it.
examples:
  match:
    - 'dial tcp: lookup oauth-openshift.apps.example.com on 172.30.0.10:53: no such host'
