id: containerruntimeconfig-invalid
name: A ContainerRuntimeConfig has a value out of range
title: A ContainerRuntimeConfig has a value out of range
quotesError: true
area: machine-config
severity: warning
role: cause
match:
  - in: [resource, pool]
    logs: [machine-config-controller]
    literal:
      - invalid PidsLimit
      - invalid LogSizeMax
      - invalid overlaySize
  - in: [resource, pool]
    logs: [machine-config-controller]
    literal: invalid LogLevel
    near: '(?i)ContainerRuntime|ctrcfg|container_runtime'
meaning: The controller refuses the object and generates no MachineConfig from it.
remedies:
  - risk: high
    takesDown: pool
    text: Correct the value. The setting then rolls out with reboots.
examples:
  match:
    - invalid PidsLimit 10
