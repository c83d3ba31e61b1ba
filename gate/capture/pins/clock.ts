/**
 * Runs first in the page, and fixes the date and time that script sees.
 *
 * `new Date()` is always `start`. So is `Date.now()` at first, but libraries hang if it never moves.
 * Inside a timeout or an animation frame it is later by the time that was asked for, which lets a
 * debounce end. Each click or key moves it on too, because Vue ignores an event that is no later
 * than its listener. Neither depends on how fast the machine is.
 */
export function pinClock(start: number): void {
  const RealDate = Date;
  let now = start;
  let latest = start;
  const realNow = RealDate.now;
  RealDate.now = () => {
    latest = Math.max(latest, now);
    return now;
  };
  window.upfrontPins.resets.push(() => (now = latest = start));

  window.Date = new Proxy(RealDate, {
    apply: () => new RealDate(start).toString(),
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length > 0 ? args : [start], newTarget),
  });
  RealDate.prototype.constructor = window.Date;

  const later = (delay: number, callback: (...args: unknown[]) => void) => {
    const due = now + (Number(delay) || 0);
    return (...args: unknown[]) => {
      const before = now;
      now = Math.max(now, due);
      try {
        callback.apply(window, args);
      } finally {
        now = before;
      }
    };
  };
  const { setTimeout, requestAnimationFrame } = window;
  Object.assign(window, {
    setTimeout: (handler: () => void, delay = 0, ...args: unknown[]) =>
      setTimeout(typeof handler === "function" ? later(delay, handler) : handler, delay, ...args),
    requestAnimationFrame: (callback: () => void) => requestAnimationFrame(later(16, callback)),
  });
  for (const type of ["pointerdown", "click", "keydown", "input", "change"]) {
    addEventListener(type, () => (now = latest + 1), { capture: true });
  }

  const { prototype: formats } = Intl.DateTimeFormat;
  const format = Object.getOwnPropertyDescriptor(formats, "format");
  Object.defineProperty(formats, "format", {
    get(this: Intl.DateTimeFormat) {
      const original = format?.get?.call(this);
      return (date: unknown = start) => original(date);
    },
  });
  const { formatToParts } = formats;
  formats.formatToParts = function (date: Date | number = start) {
    return formatToParts.call(this, date);
  };

  if ("Temporal" in window) {
    const instant = Temporal.Instant.fromEpochMilliseconds(start);
    const inZone = (zone = Temporal.Now.timeZoneId()) => instant.toZonedDateTimeISO(zone);
    Object.assign(Temporal.Now, {
      instant: () => instant,
      zonedDateTimeISO: inZone,
      plainDateTimeISO: (zone?: string) => inZone(zone).toPlainDateTime(),
      plainDateISO: (zone?: string) => inZone(zone).toPlainDate(),
      plainTimeISO: (zone?: string) => inZone(zone).toPlainTime(),
    });
  }

  // The browser expires cookies by the real time, so "a day from now" would already be past.
  const cookie = Object.getOwnPropertyDescriptor(Document.prototype, "cookie");
  Object.defineProperty(Document.prototype, "cookie", {
    ...cookie,
    set(this: Document, text: string) {
      const shifted = `${text}`.replace(/(?<=;\s*expires=)[^;]+/i, (date) => {
        const left = RealDate.parse(date) - start;
        return left > 0 ? new RealDate(realNow() + left).toUTCString() : date;
      });
      cookie?.set?.call(this, shifted);
    },
  });
}
