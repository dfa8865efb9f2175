id: kubeletconfig-too-many
name: There are too many KubeletConfigs or ContainerRuntimeConfigs
title: There are too many KubeletConfigs or ContainerRuntimeConfigs
area: machine-config
severity: warning
role: cause
match:
  - in: [resource]
    logs: [machine-config-controller]
    literal:
      - max number of supported kubelet config
      - max number of supported ctrcfgs
meaning: >-
  Their generated MachineConfigs are numbered up to nine, and the last number is taken. They do not combine: only a
  pool's last one counts.
remedies:
  - risk: high
    takesDown: pool
    text: Pause the pool, merge the objects into one, and review the rendered change before unpausing.
examples:
  match:
    - max number of supported kubelet config (10) has been reached
