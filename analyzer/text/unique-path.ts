/** Claims `path`, or else `name (2).ext` and so on, so that files of the same name never replace each other. */
export function claimPath(path: string, taken: Set<string>): string {
  let candidate = path;
  for (let copy = 2; taken.has(candidate); copy++)
    candidate = path.replace(/(?:\.[a-z][a-z0-9]{0,3}){0,2}$/i, ` (${copy})$&`);
  taken.add(candidate);
  return candidate;
}
