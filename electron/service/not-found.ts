/** The snapshot does not hold what was asked for, as opposed to having failed to read it. */
export class NotFoundError extends Error {}
