id: install-api-never-up
name: The installer never reached the API
title: The installer never reached the API
area: install
severity: warning
role: symptom
explainedBy:
  - causes: [join-failure, outside-failure]
    when: began-no-later
match:
  - logs: [openshift-install]
    literal:
      - ailed waiting for Kubernetes API
      - 'waiting for Kubernetes API: context deadline exceeded'
meaning: The bootstrap host's temporary API did not start, or the api record or the load balancer does not lead to it.
collect:
  - text: The bootstrap host's logs, which may hold secrets and must be sent securely
    command: openshift-install gather bootstrap
examples:
  match:
    - Failed waiting for Kubernetes API. This error usually happens when there is a problem on the bootstrap host
