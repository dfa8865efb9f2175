id: bucket-refuses-credentials
name: An object store refuses a program's credentials
title: 'An object store refuses the credentials of a program: {{code}}'
area: storage
severity: warning
role: cause
tags: [storage-failure]
yieldsTo: [any]
match:
  - in: [paste]
    literal:
      - 'AccessDenied: Access Denied'
      - SignatureDoesNotMatch
      - InvalidAccessKeyId
    pattern: '(?P<code>AccessDenied|SignatureDoesNotMatch|InvalidAccessKeyId)'
meaning: The key is wrong or was rotated, or its policy does not cover this bucket or this action.
remedies:
  - risk: read-only
    text: List the bucket with the same key, endpoint and region, from outside the cluster.
  - risk: low
    text: Correct the secret that the program reads, or the bucket's policy.
examples:
  match:
    - 'AccessDenied: Access Denied status code: 403'
