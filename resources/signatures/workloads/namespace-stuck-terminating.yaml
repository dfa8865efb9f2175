id: namespace-stuck-terminating
name: A namespace cannot finish deleting
title: '{{subjects ?? A namespace}} cannot finish deleting'
area: workloads
severity: warning
role: cause
kind: broad
explainedBy:
  - causes: [aggregated-api-backend-missing]
    because: Deletion must list every API.
match:
  - in: [resource]
    literal:
      - Some content in the namespace has finalizers remaining
      - Discovery failed for some groups
meaning: Objects in it wait for a controller that is gone, or an extension API does not answer.
remedies:
  - risk: do-not
    text: Strip the namespace's own finalizer. Its objects would stay behind in etcd.
examples:
  match:
    - 'Some content in the namespace has finalizers remaining: example.com/cleanup in 1 resource instances'
