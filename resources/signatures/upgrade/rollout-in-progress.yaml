id: rollout-in-progress
name: A rollout is in progress
title: '{{subjects}} {{is/are}} rolling out a change'
area: upgrade
severity: info
role: cause
check: rollout-in-progress
meaning: Operators and pools report this while they apply a new version or setting. By itself it is no fault.
