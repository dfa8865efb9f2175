id: nmstate-policy-failed
name: A node network policy cannot be applied
title: A node network policy cannot be applied
area: network
severity: warning
role: cause
match:
  - in: [paste]
    literal:
      - NmstateVerificationError
      - error reconciling NodeNetworkConfigurationPolicy
      - FailedToConfigure
meaning: The host's network did not reach the wanted state or lost its connection, so the change was rolled back.
remedies:
  - risk: read-only
    text: Read the error of each node.
    command: oc get nodenetworkconfigurationenactments -o 'custom-columns=NAME:.metadata.name,ERROR:.status.conditions[?(@.type=="Failing")].message'
examples:
  match:
    - error reconciling NodeNetworkConfigurationPolicy on node worker-1 at desired state apply
