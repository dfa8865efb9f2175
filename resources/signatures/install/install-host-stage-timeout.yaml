id: install-host-stage-timeout
name: A host does not get past a stage of its installation
title: 'A host does not get past the stage {{stage ?? that it had reached}} of its installation'
area: install
severity: warning
role: symptom
explainedBy:
  - causes: [join-failure, node-fault, outside-failure, etcd-failure]
    when: began-no-later
match:
  - in: [resource]
    logs: [openshift-install]
    literal: Host failed to install because its installation stage
    pattern: 'its installation stage (?P<stage>[A-Z][\w ]*?) (?:took longer|did not suff)'
  - in: [resource]
    logs: [openshift-install]
    literal: Host failed to install due to timeout while connecting to host
meaning: >-
  Writing the image depends on the disk and the virtual media. Rebooting and Configuring depend on the boot order and
  on reaching api-int. A host that waits for the control plane or bootkube waits for the others.
remedies:
  - risk: read-only
    text: Look at the console of that host, or if it only waits, at those of the other masters.
examples:
  match:
    - Host failed to install because its installation stage Waiting for control plane took longer than expected 1h0m0s
