id: image-registry-unreachable
name: A node cannot reach the registry of an image it needs
title: '{{nodes ?? A node}} cannot reach {{registry}} to pull the {{imageRole ?? image for the update}}'
area: images
severity: critical
role: cause
tags: [node-update-failure, image-pull-failure]
while: [node-update-failing]
yieldsTo: [image-pull-dns-failure, image-pull-unauthorized, image-missing-from-mirror]
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: pinging container registry
    pattern: 'pinging container registry (?P<registry>[\w.-]+(?::\d+)?): .*'
meaning: >-
  The host pulls this image with its own proxy, mirror and trust settings. The end of the error tells which is at
  fault: x509 is trust, proxyconnect is the proxy, and a timeout or refusal is a firewall or the registry itself.
harmless: If a retry succeeds.
remedies:
  - risk: read-only
    text: Try the registry from the host. Any HTTP answer, even 401, shows that the path is open.
    command: oc debug node/{{node}} -- chroot /host curl -sSI https://{{registry}}/v2/
  - risk: low
    text: Open the path to the registry. The daemon retries the pull by itself.
collect:
  - text: The cluster's proxy settings
    command: oc get proxy cluster -o yaml
    unlessHeld: proxy
examples:
  match:
    - 'pinging container registry mirror.example.com:5000: Get "https://mirror.example.com:5000/v2/": x509: certificate signed by unknown authority'
  noMatch:
    - 'Pulling image mirror.example.com:5000/os'
