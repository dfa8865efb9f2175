id: proxy-unreachable
name: The proxy cannot be reached, or refuses the request
title: The proxy cannot be reached, or refuses the request
quotesError: true
area: network
severity: critical
role: cause
tags: [outside-failure, join-failure, node-update-failure, image-pull-failure]
clearedBy: 'Successfully pulled image'
match:
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal:
      - proxyconnect tcp
      - Proxy Authentication Required
meaning: >-
  The proxy is down or wants credentials, or an internal name is missing from noProxy and is sent to it by mistake.
remedies:
  - risk: low
    text: Restore the proxy, or let it pass this destination.
collect:
  - text: The proxy settings, without their password
    command: oc get proxy cluster -o jsonpath='{.status.httpsProxy}{"\n"}{.status.noProxy}{"\n"}' | sed 's/.*@//'
    unlessHeld: proxy
examples:
  match:
    - 'Get "https://registry.example.com/v2/": proxyconnect tcp: dial tcp 192.0.2.8:3128: i/o timeout'
