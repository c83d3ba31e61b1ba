/** One thing wrong with a page. Every check returns a list of these, empty when all is well. */
export interface Finding {
  /** An axe rule's id, or the name of one of our own checks. */
  rule: string;
  /** What is wrong, and what to do about it. */
  message: string;
  /** A CSS selector for the element at fault. */
  target?: string;
}

export function describeFinding({ rule, message, target }: Finding): string {
  return `${rule}${target ? ` at ${target}` : ""}: ${message}`;
}
