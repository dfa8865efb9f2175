import type { SearchQuery } from '#analyzer/search/query.ts';

/** With a pattern, the search runs at once. The pattern is plain text, in any case, unless the route says otherwise. */
export interface SearchRoute extends Partial<SearchQuery> {
  view: 'search';
}

export function queryOf(route: SearchRoute): SearchQuery {
  const { pattern = '', isRegex = false, ignoreCase = true, wholeWord = false } = route;
  const { namespace, node, path, level, from, to } = route;
  return { pattern, isRegex, ignoreCase, wholeWord, namespace, node, path, level, from, to };
}
