id: image-pull-dns-failure
name: An image's registry cannot be resolved
title: '{{subjects ?? A host}} cannot pull the {{imageRole ?? image}}: DNS lookups of {{host}} {{outcome}}'
area: images
severity: critical
role: cause
tags: [node-update-failure, image-pull-failure, join-failure]
clearedBy: 'Successfully pulled image|Pulled image|Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
explainedBy:
  - causes: [dns-upstream-failing]
    when: began-no-later
match:
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal: pinging container registry
    pattern: 'lookup (?P<host>[\w.-]+)(?: on \[?(?P<resolver>[\w.:-]+?)\]?:53)?: (?:(?:read|dial) \w+ \S+ )?i/o timeout'
    values:
      outcome: time out
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal: pinging container registry
    pattern: 'lookup (?P<host>[\w.-]+)(?: on \[?(?P<resolver>[\w.:-]+?)\]?:53)?: [^"]*?(?:no such host|server misbehaving|connection refused|network is unreachable|no route to host|Temporary failure in name resolution)'
    values:
      outcome: fail
meaning: >-
  The host itself pulls this image, and asks {{resolver ?? its resolver}} for the address of {{host}} without success.
  Look at this host's resolver and its network path first; cluster DNS plays no part in it.
harmless: If a retry succeeds.
remedies:
  - risk: read-only
    text: Test name resolution on the host.
    command: ssh core@{{node}} getent hosts {{host}}
  - risk: low
    text: >-
      Correct the registry's name if it is misspelt, or have the host's resolver answer for it. A disconnected cluster
      needs a mirror for it instead.
  - risk: do-not
    when: cluster-exists
    unless: image-is-of-workload
    text: Force the daemon or reboot other nodes. The pull would still fail, and etcd needs two of three masters.
collect:
  - text: The node's resolver settings and NetworkManager journal
    command: ssh core@{{node}} 'cat /etc/resolv.conf; sudo journalctl -b -u NetworkManager'
examples:
  match:
    - 'pinging container registry registry.example.com: Get \"https://registry.example.com/v2/\": dial tcp: lookup registry.example.com on 192.0.2.53:53: read udp 192.0.2.7:41000->192.0.2.53:53: i/o timeout'
    - 'pinging container registry mirror.example.com:5000: Get "https://mirror.example.com:5000/v2/": dial tcp: lookup mirror.example.com on [2001:db8::53]:53: no such host'
    - 'pinging container registry mirror.example.com: Get "https://mirror.example.com/v2/": dial tcp: lookup mirror.example.com: no such host'
  noMatch:
    - 'pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp 192.0.2.9:443: i/o timeout'
