id: mcd-initial-annotations-missing
name: A node has no record of its current config
title: '{{nodes}} {{has/have}} no currentConfig annotation, so {{it/they}} cannot be updated'
area: machine-config
severity: warning
role: cause
grace: 15m
check: node-without-current-config
meaning: >-
  The daemon sets this annotation when it first starts on a node. Without it the controller cannot tell what the node
  runs. Either the daemon is not running there, or the Node object was edited or created anew.
harmless: For some minutes after a node joins.
remedies:
  - risk: read-only
    text: Check the daemon's pod on that node.
    command: oc -n openshift-machine-config-operator get pods --field-selector spec.nodeName={{node}}
  - risk: do-not
    text: Guess the annotation. A value that does not match the disk degrades the node.
collect:
  - text: The name of the config that the node has on disk
    command: oc debug node/{{node}} -- chroot /host jq .metadata.name /etc/machine-config-daemon/currentconfig
