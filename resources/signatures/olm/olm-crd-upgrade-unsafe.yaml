id: olm-crd-upgrade-unsafe
name: An operator's new version does not fit its stored objects
title: An operator's new version does not fit its stored objects
area: olm
severity: warning
role: cause
match:
  - in: [resource]
    literal:
      - error validating existing CRs against new CRD
      - risk of data loss updating
meaning: OLM stops the upgrade, because existing objects fail the new schema or are stored in a version that it drops.
remedies:
  - risk: low
    text: Correct or migrate the objects that the error names.
  - risk: do-not
    text: Delete the custom resource definition. That deletes their data.
examples:
  match:
    - error validating existing CRs against new CRD's schema for "shops.example.com"
