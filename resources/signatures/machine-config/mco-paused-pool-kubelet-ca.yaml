id: mco-paused-pool-kubelet-ca
name: A paused pool is missing the rotated kubelet CA
title: A paused pool is missing the rotated kubelet CA
area: machine-config
severity: critical
role: cause
match:
  - in: [alert]
    literal: MachineConfigControllerPausedPoolKubeletCA
meaning: >-
  Through 4.13 this CA reaches nodes as part of their config. When the old one expires, logs and exec stop working on
  them.
remedies:
  - risk: high
    takesDown: pool
    text: Unpause the pool. Every other pending change rolls out too, with reboots.
    preconditions:
      - text: all masters are Ready
        fact: masters-ready
references:
  - title: Runbook MachineConfigControllerPausedPoolKubeletCA
    url: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerPausedPoolKubeletCA.md
examples:
  match:
    - MachineConfigControllerPausedPoolKubeletCA is firing
