id: mcd-service-reload-failed
name: A service does not take its new configuration
title: '{{service}} on {{nodes ?? a node}} does not take its new configuration'
area: machine-config
severity: critical
role: cause
tags: [node-update-failure]
while: [node-update-failing]
clearedBy: 'In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: 'could not apply update: re'
    pattern: 'could not apply update: re(?:loading|starting) (?P<service>\S+) (?:configuration|service) failed'
meaning: >-
  The files were written, but the service failed to reload or restart with them. Its journal names the bad setting.
collect:
  - text: The service's journal
    command: oc adm node-logs {{node}} -u {{service}}
examples:
  match:
    - 'could not apply update: reloading crio configuration failed. Error: exit status 1'
