import { capacityLines } from '../profile/capacity-text.ts';
import type { Capacity } from '../profile/capacity.ts';
import { profileLines } from '../profile/profile-text.ts';
import type { Profile } from '../profile/profile.ts';
import { readinessLines, type Readiness } from '../upgrade/verdict.ts';
import type { AnswerTarget } from './casework.ts';

// The pins of the answers about a whole cluster. Each holds what its command prints.

export function pinOfProfile(profile: Profile): AnswerTarget {
  return { kind: 'answer', title: 'Cluster profile', text: profileLines(profile).join('\n'), view: 'profile' };
}

export function pinOfCapacity(capacity: Capacity, lines = capacityLines(capacity)): AnswerTarget {
  return { kind: 'answer', title: 'Capacity', text: lines.join('\n'), view: 'capacity' };
}

export function pinOfReadiness(readiness: Readiness): AnswerTarget {
  const { to } = readiness;
  const text = readinessLines(readiness).join('\n');
  return {
    kind: 'answer',
    title: `Upgrade readiness${to ? ` for ${to}` : ''}`,
    text,
    view: `readiness ${to ?? ''}`.trim(),
  };
}
