id: install-dns-zone-missing
name: The base domain has no zone in the cloud account
title: The base domain has no zone in the cloud account
area: install
severity: critical
role: cause
tags: [cloud-failure]
match:
  - logs: [openshift-install]
    literal:
      - o public route53 zone found
      - no matching public DNS Zone found
      - no matching Route53Zone found
meaning: The installer creates the cluster's records in an existing zone of that name.
remedies:
  - risk: low
    text: Create and delegate the zone, or correct baseDomain.
examples:
  match:
    - No public route53 zone found matching name "example.com"
    - 'no public route53 zone found matching name "example.com"'
