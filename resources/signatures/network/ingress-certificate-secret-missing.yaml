id: ingress-certificate-secret-missing
name: The routers' custom certificate is missing or unusable
title: The routers' custom certificate is missing or unusable
area: network
severity: critical
role: cause
tags: [ingress-failure]
match:
  - in: [operator]
    literal: RouterCertsDegraded
    pattern: 'RouterCertsDegraded: .*(?:not found|no certificates found|no server certificates found)'
  - in: [operator]
    literal: CustomRouteControllerDegraded
    pattern: 'CustomRouteControllerDegraded: .*secret.*not found'
meaning: The secret that the IngressController or a component route names does not exist or holds no certificate.
harmless: For the first minutes of an installation.
remedies:
  - risk: low
    text: Create the secret under that name, with the whole chain and its key.
examples:
  match:
    - 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.example.com] -n openshift-authentication: not found'
