id: permission-missing
name: A service account lacks a permission that its program needs
title: '{{user ?? A service account}} may not {{verb ?? use}} {{resource ?? what its program needs}}'
area: workloads
severity: warning
role: cause
tags: [pod-cause]
per: [culprit]
check: walk
yieldsTo: [any]
match:
  - in: [paste]
    literal: 'system:serviceaccount:'
    pattern: 'forbidden: User "(?P<user>system:serviceaccount:(?P<namespace>[\w-]+):[\w.-]+)" cannot (?P<verb>\w+) resource "(?P<resource>[\w./-]+)"'
    unless: 'serviceaccount:(?:openshift|kube)-|RBAC: '
meaning: >-
  The API refuses the request because no role that is bound to the account allows it. A binding may have been deleted,
  or the program may need more since an update.
remedies:
  - risk: read-only
    text: Check that it is still refused.
    command: oc -n {{namespace}} auth can-i {{verb}} {{resource}} --as={{user}}
  - risk: low
    text: >-
      Bind a role with just that permission to the account, or put back the binding that came with the application.
  - risk: do-not
    text: Grant cluster-admin to get past the error.
examples:
  match:
    - 'pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group ""'
  noMatch:
    - 'pods is forbidden: User "system:serviceaccount:openshift-dns:dns" cannot list resource "pods" in API group ""'
