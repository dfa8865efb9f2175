id: network-plugin-missing
name: A network plug-in is not installed on the node
title: 'The network plug-in {{plugin ?? that a definition names}} is not installed on the node'
area: network
severity: warning
role: cause
tags: [pod-cause]
clearedBy: Started container
match:
  - in: [event]
    literal: failed to find plugin
    pattern: failed to find plugin "(?P<plugin>[^"]*)" in path
meaning: >-
  The type in a network's definition names a program in the node's CNI folder. It is misspelt, or the operator that
  installs it does not run on this node.
remedies:
  - risk: read-only
    text: Look at the definitions of the additional networks.
    command: oc -n {{namespace}} get network-attachment-definitions -o yaml
  - risk: low
    text: Correct the type, or have the operator that ships the plug-in run on that node.
examples:
  match:
    - failed to find plugin "cnv-bridge" in path [/var/lib/cni/bin]
