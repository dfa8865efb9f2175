id: loki-ingestion-limit
name: Loki refuses logs beyond its rate limit
title: Loki refuses logs beyond its rate limit
area: monitoring
severity: warning
role: cause
while: [line-repeats]
match:
  - in: [resource]
    logs: [collector]
    literal:
      - ngestion rate limit exceeded for user
      - Per stream rate limit exceeded
meaning: >-
  The collectors send more than the LokiStack admits. They retry and buffer, so logs arrive late, and are lost once the
  buffers are full.
harmless: For a few hours after collection is first switched on, while old logs are sent.
remedies:
  - risk: read-only
    text: Read the limits that are set.
    command: oc -n openshift-logging get lokistack -o jsonpath='{.items[*].spec.limits}'
  - risk: low
    text: >-
      Raise that limit under spec.limits of the LokiStack, if its size has room for it, or filter out the noisiest
      source.
examples:
  match:
    - '429 Too Many Requests Ingestion rate limit exceeded for user application (limit: 4194304 bytes/sec)'
