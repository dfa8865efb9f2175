id: mcd-initial-annotations-missing
name: A node has no record of its current config
title: '{{nodes ?? A node}} {{has/have}} no currentConfig annotation, so {{it/they}} cannot be updated'
area: machine-config
severity: warning
role: cause
tags: [node-update-failure]
grace: 15m
check: node-without-current-config
match:
  - logs: [machine-config-daemon]
    literal: failed to read initial annotations from
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: annotation not found on node
    pattern: 'currentConfig annotation not found on node ''(?P<node>[\w.-]+)'''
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
examples:
  match:
    - 'failed to read initial annotations from "/etc/machine-config-daemon/node-annotations.json": no such file or directory'
