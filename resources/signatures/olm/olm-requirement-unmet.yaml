id: olm-requirement-unmet
name: An OLM operator waits for something that it requires
title: 'An OLM operator waits for {{required ?? something that it requires}}'
quotesError: true
area: olm
severity: warning
role: cause
grace: 15m
per: [namespace]
explainedBy:
  - causes: [olm-crd-upgrade-unsafe]
    when: same-namespace
match:
  - in: [resource]
    literal:
      - CRD version not served
      - CRD is not present
      - Service account does not exist
      - Native API does not exist
    pattern: '(?:(?P<required>[A-Z]\w+ [\w.-]+): )?(?P<error>CRD version not served|CRD is not present|Service account does not exist|Native API does not exist)'
meaning: >-
  OLM starts an operator only once every requirement is there. A CRD that exists without the required version was
  usually put there by another release of the operator, or by hand.
remedies:
  - risk: read-only
    text: See whether the install plan that should have created it failed.
    command: oc -n {{namespace}} describe installplans
examples:
  match:
    - 'CustomResourceDefinition shops.example.com: CRD version not served'
