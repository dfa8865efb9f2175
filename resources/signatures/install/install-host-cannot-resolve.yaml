id: install-host-cannot-resolve
name: A host that is to be installed cannot resolve a name of the cluster
title: 'The installer does not begin: a host cannot resolve {{host}}'
area: install
severity: critical
role: cause
tags: [join-failure]
clearedBy: 'Domain name resolution for the \S+ domain was successful|Cluster is ready for install|Cluster installation in progress|Host is ready to be installed|Updated status of the cluster to (?:ready|preparing|installing)'
match:
  - in: [resource]
    logs: [openshift-install]
    literal: Couldn't resolve domain name
    pattern: 'Couldn''t resolve domain name (?P<host>[\w.*-]+)'
meaning: >-
  The hosts check api, api-int, a name under *.apps and the release's registry against their own resolver before the
  installation begins.
remedies:
  - risk: read-only
    text: Ask the host's resolver.
    command: ssh core@{{node}} getent hosts {{host}}
  - risk: low
    text: >-
      Create the record, or give the hosts a resolver that has it, by DHCP or under dns-resolver in their network
      settings.
examples:
  match:
    - "Host master-0 validation: Couldn't resolve domain name api-int.lab.example.com on the host."
