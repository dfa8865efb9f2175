id: storage-driver-degraded
name: A storage driver's operator is degraded
title: A storage driver's operator is degraded
quotesError: true
area: storage
severity: warning
role: cause
kind: broad
grace: 20m
explainedBy:
  - causes: [cloud-failure, node-down, outside-failure]
    when: began-no-later
match:
  - in: [operator]
    literal:
      - VSphereProblemDetectorControllerDegraded
      - VMwareVSphereOperatorCheckDegraded
      - CSIDriverOperatorCRDegraded
    unless: 'Degraded: All is well'
meaning: The driver or its checks cannot use the platform's storage.
remedies:
  - risk: read-only
    text: Look at the driver's pods.
    command: oc -n openshift-cluster-csi-drivers get pods
examples:
  match:
    - 'VSphereCSIDriverOperatorCRDegraded: VMwareVSphereOperatorCheckDegraded: failed to connect to vcenter.example.com'
