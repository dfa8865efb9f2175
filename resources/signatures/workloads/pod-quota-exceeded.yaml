id: pod-quota-exceeded
name: A quota refuses new pods
title: A quota refuses new pods
area: workloads
severity: warning
role: cause
match:
  - in: [event, resource, operator]
    literal:
      - 'exceeded quota:'
      - 'failed quota:'
meaning: The project's ResourceQuota is used up, or demands requests and limits that the pod does not state.
remedies:
  - risk: read-only
    text: Compare use and quota.
    command: oc -n {{namespace}} describe resourcequota
examples:
  match:
    - 'pods "shop-1" is forbidden: exceeded quota: compute, requested: cpu=1, used: cpu=4, limited: cpu=4'
