// JavaScript, because the package's build also imports this file, and runs on Node 20.

/** The workbench is built on Base UI, which needs React itself. */
const REACT_ONLY = ["capability-workbench"];

/** @type {(pattern: string) => boolean} */
export const hasElements = (pattern) => !REACT_ONLY.includes(pattern);

/** @type {(name: string) => string} */
export const kebabCase = (name) => name.replace(/\B[A-Z]/g, "-$&").toLowerCase();

/** @type {(callback: string) => string} */
export const eventOf = (callback) => kebabCase(callback.replace(/^on/, ""));
