/** The build substitutes this for the global, so that a class can extend it on a server too. */
export const HTMLElement: typeof globalThis.HTMLElement = globalThis.HTMLElement ?? Object;
