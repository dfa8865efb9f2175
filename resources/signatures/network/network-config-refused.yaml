id: network-config-refused
name: The network operator refuses a change of its configuration
title: The network operator refuses a change of its configuration
quotesError: true
area: network
severity: warning
role: cause
match:
  - in: [operator]
    logs: [network-operator]
    literal:
      - cannot change ovn-kubernetes
      - cannot change openshift-sdn
      - Not applying unsafe configuration change
      - Not applying invalid operator configuration
      - The operator configuration is invalid
      - The cluster configuration is invalid
meaning: The setting is invalid, or cannot be changed in place on a running cluster. The network runs on as before.
remedies:
  - risk: low
    text: Revert the edit. The MTU and the plug-in each have a migration procedure.
examples:
  match:
    - 'Not applying unsafe configuration change: invalid configuration: [cannot change ovn-kubernetes MTU without migration]'
