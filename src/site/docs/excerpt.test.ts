import { expect, it } from "vitest";
import { excerptOf } from "./excerpt.ts";

const markup =
  '<section aria-labelledby="t"><h2 id="t" data-slot="title">Title</h2>' +
  '<ul><li data-slot="row"><p data-slot="text">One</p><p data-slot="limit">Up to 5</p></li>' +
  '<li data-slot="row"><p data-slot="text">Two</p></li></ul></section>' +
  "<button data-demo>Start again</button>";

it("keeps the chosen parts inside their ancestors, with the new text as text", () => {
  const text = { "@text": "<b>New</b>", "@limit": "" };
  expect(excerptOf(markup, { keep: ["@row:first-child"], text })).toEqual({
    html: '<section><ul><li data-slot="row"><p data-slot="text">&#x3C;b>New&#x3C;/b></p></li></ul></section>',
    alt: "<b>New</b>",
  });
});

it("leaves headings, ids and demo controls out of a whole example", () => {
  const { html, alt } = excerptOf(markup, {});
  expect(html).toMatch(/^<section><p data-slot="title">Title<\/p><ul>/);
  expect(alt).toBe("Title, One, Up to 5, Two");
});

it("names a part that the example lacks", () => {
  expect(() => excerptOf(markup, { keep: ["@footer"] })).toThrow('asks for "@footer"');
});
