id: image-pull-interrupted
name: An image's download breaks off
title: '{{subjects ?? A host}} cannot finish downloading the {{imageRole ?? image}}'
quotesError: true
area: images
severity: warning
role: cause
tags: [node-update-failure, image-pull-failure, join-failure]
clearedBy: 'Successfully pulled image|Pulled image|Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
yieldsTo: [any, push-failure]
match:
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal:
      - reading blob
      - writing blob
      - parsing image configuration
      - copying system image from manifest list
    pattern: '(?:reading blob|writing blob|parsing image configuration|copying system image).*(?:unexpected EOF|connection reset|i/o timeout|context canceled|no such host|Forbidden|50\d|[Dd]igest did not match)'
meaning: >-
  The registry answers, but the layers do not arrive. They often come from another host, a content network that the
  firewall or proxy must allow too.
remedies:
  - risk: low
    text: Allow the host that the error names, and lift any proxy limit on large downloads.
examples:
  match:
    - 'reading blob sha256:0a1b: Get "https://cdn.example.com/0a1b": dial tcp 192.0.2.9:443: i/o timeout'
