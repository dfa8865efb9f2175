id: image-registry-untrusted
name: A registry's certificate is not trusted
title: '{{subjects ?? A host}} {{does/do}} not accept the certificate of an image registry'
area: images
severity: critical
role: cause
tags: [node-update-failure, image-pull-failure, join-failure]
clearedBy: 'Successfully pulled image|Pulled image|Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal: 'x509: certificate'
    pattern: '(?:pinging \w+ registry|/v2/|pull(?:ing)? image).*x509: certificate (?:signed by unknown authority|is valid for|relies on legacy|is not valid for|has expired)'
meaning: >-
  The host does not know the CA of the registry or of a proxy that inspects TLS, or the certificate is not valid for that
  name or at this time.
remedies:
  - risk: low
    when: cluster-exists
    text: >-
      If the CA is unknown, add it to the ConfigMap that the Image object's additionalTrustedCA names, under the
      registry's host name, with two dots before a port.
  - risk: low
    unless: image-is-of-workload
    text: >-
      For an installation, put the CA into additionalTrustBundle. For oc, podman or oc-mirror, add it to the trust
      store of the host that runs them.
  - risk: low
    text: >-
      If the certificate itself is at fault, issue a new one with the registry's name among its
      alternative names.
  - risk: do-not
    text: Mark the registry as insecure to get past this.
examples:
  match:
    - 'pinging container registry mirror.example.com: Get "https://mirror.example.com/v2/": x509: certificate signed by unknown authority'
