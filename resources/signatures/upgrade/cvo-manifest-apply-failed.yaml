id: cvo-manifest-apply-failed
name: A manifest of the release cannot be applied
title: A manifest of the release cannot be applied
area: upgrade
severity: warning
role: symptom
grace: 15m
yieldsTo: [cvo-manifest-invalid]
explainedBy:
  - causes: [webhook-unreachable, webhook-denied, etcd-failure, aggregated-api-unavailable]
    when: began-no-later
match:
  - in: [cluster-version]
    literal: Could not update
    pattern: 'Could not update \w+ "[^"]+" \(\d+ of \d+\).*'
  - in: [cluster-version]
    literal:
      - the control plane is reporting an internal error
      - the control plane is down or not responding
meaning: The API that serves this object is down, or a webhook stands in its way.
harmless: While API servers roll out.
examples:
  match:
    - 'Could not update oauthclient "console" (640 of 900): the server is down or not responding'
