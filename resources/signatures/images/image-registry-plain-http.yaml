id: image-registry-plain-http
name: A registry does not speak TLS
title: '{{subjects ?? A host}} cannot pull the {{imageRole ?? image}}: the registry does not speak TLS'
area: images
severity: critical
role: cause
tags: [node-update-failure, image-pull-failure, join-failure]
clearedBy: 'Successfully pulled image|Pulled image|Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal: server gave HTTP response to HTTPS client
    pattern: '/v2/.*server gave HTTP response to HTTPS client'
meaning: The runtime insists on TLS, and this port answers in plain HTTP.
remedies:
  - risk: low
    text: Give the registry a certificate, or use its TLS port.
examples:
  match:
    - 'Get "https://mirror.example.com:5000/v2/": http: server gave HTTP response to HTTPS client'
