/**
 * Runs first in the page. Counts the short timeouts that are waiting, because component libraries
 * end their transitions with one.
 */
export function trackTimers(): void {
  const SHORT = 400;
  /** A longer chain of timeouts is a loop, which would never end. */
  const LONGEST_CHAIN = 3;
  const LONGEST_WAIT = 1000;

  const [start, stop] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
  const waiting = new Set<number | undefined>();
  let chain = 0;
  let onEnd = () => {};
  const end = (id: number | undefined) => {
    if (waiting.delete(id) && waiting.size === 0) onEnd();
  };

  Object.assign(window, {
    setTimeout(handler: TimerHandler, delay = 0, ...args: unknown[]) {
      if (typeof handler !== "function") return start(handler, delay);
      const link = chain + 1;
      const id = start(() => {
        chain = link;
        try {
          handler.apply(window, args);
        } finally {
          chain = 0;
          end(id);
        }
      }, delay);
      if (delay <= SHORT && link <= LONGEST_CHAIN) waiting.add(id);
      return id;
    },
    clearTimeout(id?: number) {
      stop(id);
      end(id);
    },
  });

  const { requestAnimationFrame } = window;
  window.upfrontPins.untilFrame = () =>
    new Promise((resolve) => requestAnimationFrame(() => start(resolve)));
  window.upfrontPins.untilTimersEnd = async () => {
    if (waiting.size === 0) return;
    await new Promise<void>((resolve) => {
      const limit = start(() => (waiting.clear(), resolve()), LONGEST_WAIT);
      // One task later, what the last timeout asked a framework to draw is in the page.
      onEnd = () => (stop(limit), start(resolve));
    });
  };
}
