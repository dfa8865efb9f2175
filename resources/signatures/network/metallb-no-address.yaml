id: metallb-no-address
name: MetalLB has no address for a Service
title: 'MetalLB has no address for Service {{service}}'
quotesError: true
area: network
severity: warning
role: cause
clearedBy: Assigned IP
match:
  - in: [event]
    literal: Failed to allocate IP for
    pattern: 'Failed to allocate IP for "(?P<service>[^"]+)": (?P<error>.*)'
meaning: >-
  No pool that may serve this Service has a free address of its family, or the address that it asks for is in no pool
  or is taken.
remedies:
  - risk: read-only
    text: Compare the pools with the addresses in use.
    command: oc get ipaddresspools -A; oc get services -A | grep LoadBalancer
  - risk: low
    text: Add or widen a pool, or correct what the Service asks for.
examples:
  match:
    - 'Failed to allocate IP for "shop/web": no available IPs'
