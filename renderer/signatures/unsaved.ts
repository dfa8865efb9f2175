/** Edits that are not saved yet, by the text that they started from, so that leaving the view does not lose them. */
export const unsavedTexts = new Map<string, string>();
