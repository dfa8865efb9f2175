import type { Citation } from '#analyzer/objects/citation.ts';
import type { SourceRoute } from '../source/route.ts';

export function routeOfCitation(citation: Citation): SourceRoute {
  return { view: 'source', source: citation.source, evidence: { ...citation, text: '', highlight: null, count: 1 } };
}
