id: kubeletconfig-invalid
name: A KubeletConfig has a forbidden or malformed setting
title: A KubeletConfig has a forbidden or malformed setting
quotesError: true
area: machine-config
severity: warning
role: cause
match:
  - in: [resource, pool]
    logs: [machine-config-controller]
    literal:
      - is not allowed to be set, but contains
      - KubeletConfig could not be unmarshalled
      - could not deserialize the new Kubelet config
      - KubeletConfig's LogLevel is not valid
  - in: [resource, pool]
    logs: [machine-config-controller]
    literal: cannot be set together
    near: (?i)kubelet
meaning: The controller refuses the object and generates no MachineConfig from it.
remedies:
  - risk: high
    takesDown: pool
    text: Correct the field. The setting then rolls out with reboots.
examples:
  match:
    - 'KubeletConfiguration: clusterDNS is not allowed to be set, but contains: [192.0.2.53]'
