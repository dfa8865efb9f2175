id: oidc-claim-missing
name: A token lacks a claim that the login needs
title: A token lacks a claim that the login needs
quotesError: true
area: authentication
severity: warning
role: cause
tags: [login-failure]
while: [line-repeats]
match:
  - in: [operator]
    logs: [oauth-openshift, kube-apiserver]
    literal:
      - 'oidc: parse username claims'
      - 'oidc: parse groups claim'
      - 'oidc: required claim'
      - 'oidc: email not verified'
      - did not contain a 'sub' claim
      - could not retrieve id claim for
    pattern: '(?P<error>parse (?:username claims|groups claim) "[^"]*"|required claim \S+ (?:not present|value does not match)|email not verified|did not contain a ''sub'' claim|could not retrieve id claim)'
meaning: >-
  The provider leaves the claim out, or sends it in another form. Most send email, profile and groups only if that
  scope is asked for and a mapper is set.
remedies:
  - risk: low
    text: Add the scope or the mapper to the client at the provider, and check the user's profile there.
  - risk: do-not
    text: Paste a token into a ticket or a web site to read it. It is a credential.
examples:
  match:
    - 'oidc: parse username claims "email": claim not present'
