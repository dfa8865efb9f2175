id: install-resource-exists
name: Resources of an earlier installation are in the way
title: Resources of an earlier installation are in the way
area: install
severity: critical
role: cause
tags: [cloud-failure]
match:
  - logs: [openshift-install]
    literal:
      - "'] but it already exists"
      - already has record sets for the domain
      - already exists - to be managed via Terraform
  - logs: [openshift-install]
    literal:
      - EntityAlreadyExists
      - BucketAlreadyExists
    near: '(?i)install|level=(?:error|fatal)|^\W*(?:ERROR|FATAL) |terraform|rhcos'
meaning: A cluster of the same name exists, or was not destroyed completely.
remedies:
  - risk: low
    text: Choose another cluster name.
  - risk: do-not
    text: Delete the resources before you know that no running cluster uses them.
examples:
  match:
    - Tried to create resource record set [name='api.example.com.', type='A'] but it already exists
