id: vm-image-source-unreachable
name: The image for a virtual machine's disk cannot be fetched
title: The image for a virtual machine's disk cannot be fetched
quotesError: true
area: virtualization
severity: warning
role: cause
tags: [pod-cause, storage-failure]
match:
  - in: [pod, resource, event]
    literal: ' data source: '
    pattern: 'Unable to connect to \w+ data source: '
meaning: >-
  The importer pod fetches it over the pod network, with the proxy and the CA that the importer is given and not those
  of the node.
remedies:
  - risk: low
    text: Correct the URL, or give the DataVolume a secretRef for the credentials or a certConfigMap for the CA.
collect:
  - text: A must-gather with the virtualization plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: virtualization-logs
examples:
  match:
    - 'Unable to connect to http data source: expected status code 200, got 404. Status: 404 Not Found'
