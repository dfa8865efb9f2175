id: cvo-manifest-invalid
name: The API rejects one of the release's manifests
title: 'The upgrade cannot update {{manifest}}: the API rejects it'
area: upgrade
severity: warning
role: cause
explainedBy:
  - causes: [object-refused-as-invalid, webhook-denied]
    when: began-no-later
match:
  - in: [cluster-version]
    literal: Could not update
    pattern: 'Could not update (?P<manifest>\w+ "[^"]+") \(\d+ of \d+\): (?:the object is invalid|the server has forbidden|the cluster has been modified|someone else is updating).*'
meaning: The object was changed locally in a way that the release's version cannot be merged with.
collect:
  - text: The full error
    command: oc -n openshift-cluster-version logs deployment/cluster-version-operator --tail=500
    unlessHeld: pod-logs
examples:
  match:
    - 'Could not update deployment "shop/db" (12 of 900): the object is invalid, possibly due to local cluster configuration'
