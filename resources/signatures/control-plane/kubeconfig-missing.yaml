id: kubeconfig-missing
name: The client has no kubeconfig
title: The client has no kubeconfig
area: control-plane
severity: warning
role: cause
kind: broad
yieldsTo: [any]
match:
  - in: [paste]
    literal: server localhost:8080 was refused
  - in: [paste]
    literal: Missing or incomplete configuration info
meaning: >-
  Without a kubeconfig the client knows no cluster, and tries localhost:8080 or gives up. This says nothing of the
  cluster itself.
remedies:
  - risk: low
    text: >-
      Log in, or set KUBECONFIG to the cluster's file. The installer writes one to auth/kubeconfig of its asset
      directory, and sudo does not pass the variable on.
collect:
  - text: What the client is set to use
    command: oc config current-context
examples:
  match:
    - The connection to the server localhost:8080 was refused - did you specify the right host or port?
