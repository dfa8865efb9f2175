// Its presence keeps svelte-check and editors from reading the Vite configuration, which also builds the Node side.
export default {};
