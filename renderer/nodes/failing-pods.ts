import type { Checkup } from '#analyzer/diagnosis/checkup.ts';

export const PODS_FAIL = 'Ready, but pods fail';

export function failingPodsOn(node: string, checkup: Checkup | undefined): number {
  return checkup?.nodes.find(({ name }) => name === node)?.failingPods ?? 0;
}

export function failsItsPods(node: string, checkup: Checkup | undefined): boolean {
  return checkup?.nodes.some(({ name, isShared }) => name === node && isShared) ?? false;
}
