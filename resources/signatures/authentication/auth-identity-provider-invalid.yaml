id: auth-identity-provider-invalid
name: An identity provider cannot be configured
title: An identity provider cannot be configured
area: authentication
severity: warning
role: cause
match:
  - in: [operator]
    logs: [authentication-operator]
    literal:
      - failed to apply IDP
      - failed to honor IDP
  - in: [operator]
    logs: [authentication-operator]
    literal: OAuthServerConfigObservationDegraded
    pattern: 'OAuthServerConfigObservationDegraded: error validating.*'
meaning: Its Secret or CA is missing from openshift-config, or its issuer cannot be reached. Its users cannot log in.
remedies:
  - risk: high
    takesDown: nothing
    text: Correct the OAuth object. That restarts the OAuth servers.
    preconditions:
      - text: an administrator's kubeconfig is at hand
examples:
  match:
    - 'failed to apply IDP corp config: dial tcp 192.0.2.9:443: i/o timeout'
