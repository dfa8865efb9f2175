id: route-host-claimed
name: A router rejects a Route whose host an older one holds
title: 'A router rejects a Route, because an older one holds {{routeHost ?? its host}}'
area: network
severity: warning
role: cause
per: [routeHost]
match:
  - in: [resource]
    literal: ' and is older'
    pattern: '(?:already exposes|a route in another namespace holds) (?P<routeHost>\S+) and is older'
  - in: [paste]
    literal: HostAlreadyClaimed
    unless: '^\W*(?:reason|rejected by)|and is older'
meaning: >-
  The oldest Route keeps a host and path, and by default one namespace keeps all paths of a host. Requests go to that
  Route, not to the new one.
remedies:
  - risk: read-only
    text: Find the Routes that ask for the host.
    command: oc get routes -A --field-selector spec.host={{routeHost}}
  - risk: low
    takesDown: nothing
    text: Give the rejected Route a host or a path of its own, unless the older one is left over.
examples:
  match:
    - route shop already exposes shop.apps.example.com and is older
    - a route in another namespace holds shop.apps.example.com and is older than shop
