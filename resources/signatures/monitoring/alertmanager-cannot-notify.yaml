id: alertmanager-cannot-notify
name: Alertmanager cannot deliver notifications
title: Alertmanager cannot deliver to a receiver
quotesError: true
area: monitoring
severity: warning
role: cause
kind: broad
clearedBy: Notify success
yieldsTo: [any]
match:
  - in: [paste]
    literal: notify retry canceled
    pattern: 'notify retry canceled[^:]*: (?P<error>[^\n]*)'
meaning: Alerts still fire, but nobody hears of them through that receiver. Its address, credentials, CA or proxy is wrong.
remedies:
  - risk: read-only
    text: Try the receiver's address from an Alertmanager pod, with the settings of that receiver.
  - risk: low
    text: Correct the receiver. Alertmanager takes up the change by itself.
examples:
  match:
    - 'mail/email[0]: notify retry canceled after 7 attempts: create SMTP client: EOF'
