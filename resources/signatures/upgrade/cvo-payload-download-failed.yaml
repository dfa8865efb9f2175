id: cvo-payload-download-failed
name: The release image cannot be downloaded
title: The release image cannot be downloaded
area: upgrade
severity: warning
role: cause
kind: broad
explainedBy:
  - causes: [image-pull-failure, scheduling-failure]
    when: began-no-later
match:
  - in: [cluster-version]
    literal:
      - Unable to download and prepare the update
      - could not download the update
meaning: The pod that unpacks the release did not finish, usually because the image is not mirrored.
remedies:
  - risk: read-only
    text: Read that pod's events.
    command: oc -n openshift-cluster-version get pods,events
examples:
  match:
    - 'Unable to download and prepare the update: deadline exceeded'
