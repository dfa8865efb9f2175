id: service-account-token-refused
name: The API refuses service account tokens
title: The API refuses service account tokens
area: workloads
severity: warning
role: cause
tags: [outside-failure, pod-cause]
while: [line-repeats, cluster-failing]
match:
  - in: [operator, pod]
    logs: [kube-apiserver]
    literal: invalid bearer token
    pattern: 'invalid bearer token, .*(?:error in cryptographic primitive|token is not valid yet|token has been invalidated|is invalid for the target audiences)'
meaning: >-
  The tokens were signed by another key or issuer, as after a restore or a change of the issuer, or the clocks differ.
harmless: From a few pods that have just been deleted.
remedies:
  - risk: read-only
    text: Check the clocks, and whether serviceAccountIssuer was changed.
    command: oc get authentication.config cluster -o jsonpath='{.spec.serviceAccountIssuer}'
examples:
  match:
    - '"Unable to authenticate the request" err="[invalid bearer token, square/go-jose: error in cryptographic primitive]"'
