/** Runs first in the page, and makes its random values the same on every load. */
export function pinRandom(): void {
  const SEED = 0x2f6e2b1;
  let state = SEED;
  window.upfrontPins.resets.push(() => (state = SEED));

  // A 32-bit xorshift generator.
  Math.random = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const { random } = Math;
  const below = (limit: number) => Math.floor(random() * limit);

  Object.assign(Crypto.prototype, {
    getRandomValues(array: ArrayBufferView) {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      bytes.forEach((_, at) => (bytes[at] = below(256)));
      return array;
    },
    randomUUID: () =>
      "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (digit) =>
        (digit === "x" ? below(16) : 8 + below(4)).toString(16),
      ),
  });
}
