id: install-dns-wildcard
name: A wildcard DNS record covers the whole cluster domain
title: A wildcard DNS record covers the whole cluster domain
area: install
severity: critical
role: cause
tags: [join-failure]
clearedBy: 'DNS wildcard check was successful|Cluster is ready for install|Cluster installation in progress|Host is ready to be installed|Updated status of the cluster to (?:ready|preparing|installing)'
match:
  - in: [resource]
    logs: [openshift-install]
    literal: DNS wildcard configuration was detected
meaning: >-
  Any name under the cluster's domain resolves. Pods append that domain when they look up outside names, and would all
  be sent to the wildcard's address.
remedies:
  - risk: low
    text: Remove the wildcard on the cluster's domain or a parent of it. Only *.apps may be one.
examples:
  match:
    - DNS wildcard configuration was detected for domain *.lab.example.com - the installation will not be able to complete while this record exists.
