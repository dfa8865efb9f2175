id: auth-identity-provider-invalid
name: An identity provider cannot be configured
title: An identity provider cannot be configured
quotesError: true
area: authentication
severity: warning
role: cause
yieldsTo: [any]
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
meaning: >-
  The operator leaves this provider out of the OAuth server, or keeps the settings that it had. Usually a Secret or CA
  is missing from openshift-config, or the issuer cannot be reached from the pod network.
remedies:
  - risk: high
    takesDown: nothing
    text: Correct the OAuth object. That restarts the OAuth servers.
    preconditions:
      - text: an administrator's kubeconfig is at hand
examples:
  match:
    - "failed to apply IDP corp config: couldn't get https://sso.example.com/.well-known/openid-configuration: unexpected response status 404"
