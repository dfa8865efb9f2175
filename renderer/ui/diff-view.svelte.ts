/** How diffs are laid out. One choice holds for all of them while the window is open. */
export const diffView = $state({ unified: false });
