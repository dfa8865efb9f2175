id: mcd-firstboot-failed
name: A new node fails its first configuration
title: '{{nodes ?? A new node}} {{fails/fail}} to apply {{its/their}} first config, and cannot join'
area: machine-config
severity: critical
role: cause
kind: broad
tags: [join-failure]
explainedBy:
  - causes: [os-update-failure, image-pull-failure, mcd-os-update-failed]
    when: same-node
match:
  - logs: [machine-config-daemon-firstboot]
    literal:
      - Failed to start Machine Config Daemon Firstboot
      - "machine-config-daemon-firstboot.service: Failed with result 'exit-code'"
      - Failed to start Machine Config Daemon Pull
      - Failed to start machine-config-daemon-firstboot.service
      - Failed to start machine-config-daemon-pull.service
meaning: >-
  Before the kubelet starts, a new node switches to the cluster's OS image. That step failed; the lines above say why.
collect:
  - text: The unit's journal
    command: ssh core@{{node}} sudo journalctl -b -u machine-config-daemon-firstboot -u machine-config-daemon-pull
examples:
  match:
    - 'systemd[1]: Failed to start Machine Config Daemon Firstboot.'
    - 'systemd[1]: Failed to start machine-config-daemon-firstboot.service - Machine Config Daemon Firstboot.'
