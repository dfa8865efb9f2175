id: cluster-domain-invalid
name: The cluster's domain is no valid host name
title: The cluster's domain is no valid host name
area: network
severity: warning
role: cause
match:
  - in: [operator]
    literal: must be of type hostname
meaning: The API refuses route names under this domain, as when its last label holds a digit.
remedies:
  - risk: high
    takesDown: masters
    text: >-
      Give the console and OAuth routes names in a valid domain, through componentRoutes of the Ingress configuration.
      Logins are interrupted, and the API servers restart in turn.
    preconditions:
      - text: an administrator's kubeconfig is at hand
examples:
  match:
    - 'status.componentRoutes.currentHostnames in body must be of type hostname: "oauth-openshift.apps.lab.site1"'
