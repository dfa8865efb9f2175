id: os-image-extraction-failed
name: The OS image cannot be unpacked on a node
title: '{{nodes ?? A node}} cannot unpack the new OS image'
area: machine-config
severity: critical
role: cause
kind: broad
tags: [node-update-failure, os-update-failure, join-failure]
while: [node-update-failing]
clearedBy: 'Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
yieldsTo: [any]
explainedBy:
  - causes: [image-pull-failure, node-disk-full, boot-partition-full]
    when: same-node
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal:
      - mco-machine-os-content
      - mco-extensions
    pattern: '(?:error running (?:chcon|podman|oc|cp)|cannot access|error: opendir).*/run/mco-(?:machine-os-content|extensions).*'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal:
      - error pulling extensions image
      - failed to extract OS image
      - failed to run command oc (
meaning: >-
  The daemon copies the image's contents to /run before rpm-ostree reads them. That copy failed or was incomplete;
  /run is memory, and can be too small.
remedies:
  - risk: read-only
    text: See how much room there is.
    command: ssh core@{{node}} df -h /run /var
examples:
  match:
    - "error running chcon -R -t var_run_t /run/mco-machine-os-content/os-content-1: chcon: cannot access '/run/mco-machine-os-content/os-content-1': No such file or directory"
