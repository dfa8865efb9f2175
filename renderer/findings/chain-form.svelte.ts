/** Whoever needs the list needs it for every chain. */
export const chainForm = $state({ isList: false });
