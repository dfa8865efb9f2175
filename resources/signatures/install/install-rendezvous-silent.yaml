id: install-rendezvous-silent
name: The installer gets no answer from the rendezvous host
title: The installer gets no answer from the rendezvous host
area: install
severity: warning
role: cause
kind: broad
tags: [join-failure]
clearedBy: 'Agent Rest API Initialized|Kube API Initialized|validation: |Cluster is (?:not )?ready for install|installation in progress|[Bb]ootstrap is complete'
explainedBy:
  - causes: [join-failure, outside-failure]
    when: began-no-later
match:
  - logs: [openshift-install]
    literal: Agent Rest API never initialized
meaning: >-
  The installation's service starts only on the host that has rendezvousIP, once that host has pulled the release. No
  host has that address, the pull fails, or port 8090 cannot be reached from where the installer runs.
harmless: For the first ten minutes or so after the hosts boot.
remedies:
  - risk: read-only
    text: >-
      Check that a host has the rendezvous address, and see which of its units have failed. Its static settings apply
      only if their MAC address is the host's.
    command: ssh core@{{node}} 'ip -br addr; systemctl --failed; systemctl status assisted-service --no-pager'
examples:
  match:
    - level=debug msg=Agent Rest API never initialized. Bootstrap Kube API never initialized
