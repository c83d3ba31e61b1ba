import { afterAll, beforeAll, expect, test } from "vitest";
import { FixtureSite } from "../test-support/fixture-site.ts";
import { writeOtherMachine } from "../test-support/other-machine.ts";

const DOUBT = "This may be a false alarm";
const site = new FixtureSite();
const elsewhere = { CHROME_PATH: writeOtherMachine(site.root) };

/** A line that script makes as wide as a word, in a font that the gate does not replace. */
function build({ css = "", extra = 0 } = {}) {
  const body = `<main><code id="word" style="font-family: monospace">Returned parcels</code><hr id="line"></main>
    <script>line.style.width = word.offsetWidth + ${extra} + "px"</script>`;
  site.example("measured", { body, css, widths: [360], themes: ["light"] });
}

beforeAll(async () => {
  build();
  expect((await site.run("approve")).output).toContain("1 shot approved");
});
afterAll(() => site.remove());

test("a size that script measured in another machine's font is red, and may be a false alarm", async () => {
  build();
  const { code, output } = await site.run("check", [], elsewhere);
  expect(code).toBe(1);
  expect(output).toMatch(new RegExp(`${DOUBT}.*give that text a web font`));
});

test.each([
  ["a change of colour on another machine", { css: "hr { border-color: red }" }, elsewhere],
  ["a change of that size on the approver's machine", { extra: 1 }, {}],
])("%s is red with no such doubt", async (_, change, machine) => {
  build(change);
  const { output } = await site.run("check", [], machine);
  expect(output).toContain("changed: ");
  expect(output).not.toContain(DOUBT);
});
