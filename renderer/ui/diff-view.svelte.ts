/** One choice for all diffs. Until it is made, a diff is unified where two columns would not fit. */
export const diffView = $state<{ unified: boolean | null }>({ unified: null });
