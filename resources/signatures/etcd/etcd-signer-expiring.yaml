id: etcd-signer-expiring
name: The CA that signs etcd's certificates is near its end
title: The CA that signs etcd's certificates is near its end
area: etcd
severity: warning
role: cause
kind: advisory
match:
  - in: [alert]
    literal: etcdSignerCAExpiration
meaning: >-
  When it expires, the members and the API servers stop trusting each other. Newer releases rotate it by themselves
  well before that.
remedies:
  - risk: high
    takesDown: masters
    text: Rotate the signer by the documented procedure for this release. Every member and API server restarts in turn.
    preconditions:
      - text: there is a fresh etcd backup
references:
  - title: Runbook etcdSignerCAExpirationCritical
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdSignerCAExpirationCritical.md
examples:
  match:
    - etcdSignerCAExpiration is firing
