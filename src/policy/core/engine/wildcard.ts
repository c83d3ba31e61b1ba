/**
 * Compiles a pattern in which `*` stands for any text, and all else for itself. Each literal part
 * is searched for once, from where the last one ended, so matching never backtracks.
 */
export function wildcard(pattern: string): (text: string) => boolean {
  if (!pattern.includes("*")) return (text) => text === pattern;
  const middle = pattern.split("*");
  const head = middle.shift() ?? "";
  const tail = middle.pop() ?? "";

  return (text) => {
    if (!text.startsWith(head) || !text.endsWith(tail)) return false;
    let position = head.length;
    for (const part of middle) {
      const found = text.indexOf(part, position);
      if (found < 0) return false;
      position = found + part.length;
    }
    return position <= text.length - tail.length;
  };
}

/** Compiles patterns into a test of whether any of them fits. */
export function anyWildcard(patterns: readonly string[]): (text: string) => boolean {
  const tests = patterns.map(wildcard);
  return (text) => tests.some((test) => test(text));
}
