id: image-registry-unreachable
name: An image's registry cannot be reached
title: '{{subjects ?? A host}} cannot reach {{registry}} to pull the {{imageRole ?? image}}'
quotesError: true
area: images
severity: critical
role: cause
tags: [node-update-failure, image-pull-failure, join-failure]
clearedBy: 'Successfully pulled image|Pulled image|Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
yieldsTo:
  [
    image-pull-dns-failure,
    image-pull-unauthorized,
    image-missing-from-mirror,
    image-registry-untrusted,
    proxy-unreachable,
    image-registry-plain-http,
  ]
match:
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal: pinging container registry
    pattern: 'pinging container registry (?P<registry>[\w.-]+(?::\d+)?): .*'
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal: pinging docker registry
    pattern: 'pinging docker registry (?P<registry>[\w.-]+(?::\d+)?): .*'
meaning: >-
  The host pulls this image with its own proxy, mirror and trust settings. A timeout or a refusal is a firewall, a
  missing route or proxy, or the registry itself.
harmless: If a retry succeeds.
remedies:
  - risk: read-only
    text: >-
      Try the registry from the host, through its proxy if it has one. An answer from the registry, even 401, shows
      that the path is open.
    command: ssh core@{{node}} 'set -a; . /etc/mco/proxy.env; curl -sSI https://{{registry}}/v2/'
  - risk: low
    text: >-
      Open the path to the registry. On a disconnected cluster, mirror the image and add a mirror rule for it instead.
collect:
  - text: The proxy settings, without their password
    command: oc get proxy cluster -o jsonpath='{.status.httpsProxy}{"\n"}{.status.noProxy}{"\n"}' | sed 's/.*@//'
    unlessHeld: proxy
examples:
  match:
    - 'pinging container registry mirror.example.com:5000: Get "https://mirror.example.com:5000/v2/": x509: certificate signed by unknown authority'
  noMatch:
    - Pulling image mirror.example.com:5000/os
