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
  - risk: low
    text: >-
      Give the console and OAuth routes names in a valid domain, through componentRoutes of the Ingress configuration.
examples:
  match:
    - 'status.componentRoutes.currentHostnames in body must be of type hostname: "oauth-openshift.apps.lab.site1"'
