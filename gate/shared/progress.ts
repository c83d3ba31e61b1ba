/** A longer run prints only the lines that need attention, and a count now and then. */
const MAX_LINES = 100;
const COUNT_INTERVAL = 5000;

/** Returns a function to call for each finished page or story. */
export function progress(total: number): (line: string, isNotable?: boolean) => void {
  const start = Date.now();
  let lastCount = start;
  let done = 0;
  let notable = 0;
  return (line, isNotable = false) => {
    const counter = `[${String(++done).padStart(String(total).length)}/${total}]`;
    if (total <= MAX_LINES) return console.log(`${counter} ${line}`);
    if (isNotable && ++notable <= MAX_LINES) console.log(`${counter} ${line}`);
    const now = Date.now();
    if (now - lastCount < COUNT_INTERVAL || done === total) return;
    lastCount = now;
    const seconds = Math.ceil((((now - start) / done) * (total - done)) / 1000);
    const left = seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
    console.log(`${counter} about ${left} left`);
  };
}
