import type { ConfigPair } from '../../analyzer/cluster/configs.ts';

export type ConfigRoute = { view: 'config-diff'; pair?: ConfigPair } | { view: 'pools' | 'configs'; open?: string };

export const CONFIG_VIEWS: ConfigRoute['view'][] = ['config-diff', 'pools', 'configs'];
