import { act } from "react";
import { hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import { afterEach, expect, it, vi } from "vitest";

const examples = Object.entries(import.meta.glob("./*/examples/*.tsx", { import: "default" }));

afterEach(() => vi.unstubAllEnvs());

/** Stands for a server whose locale data differs from the browser's in every number and date. */
function renderWithOtherLocaleData(element) {
  const { toLocaleString } = Number.prototype;
  const format = Object.getOwnPropertyDescriptor(Intl.DateTimeFormat.prototype, "format").get;
  const spies = [
    vi.spyOn(Number.prototype, "toLocaleString").mockImplementation(function (...args) {
      return `~${toLocaleString.apply(this, args)}`;
    }),
    vi.spyOn(Intl.DateTimeFormat.prototype, "format", "get").mockImplementation(function () {
      return (date) => `~${format.call(this)(date)}`;
    }),
  ];
  const html = renderToString(element);
  for (const spy of spies) spy.mockRestore();
  return html;
}

it.each(examples)("%s hydrates in another time zone, with other locale data", async (_, load) => {
  const Example = await load();
  vi.spyOn(console, "warn").mockImplementation(() => {});
  const onError = vi.spyOn(console, "error");
  const container = document.body.appendChild(document.createElement("div"));

  vi.stubEnv("TZ", "Pacific/Kiritimati");
  const html = renderToString(<Example />);
  vi.stubEnv("TZ", "America/Los_Angeles");
  expect(renderToString(<Example />)).toBe(html);

  container.innerHTML = renderWithOtherLocaleData(<Example />);
  // A Content Security Policy of `default-src 'self'` blocks inline styles in the server's HTML.
  expect(container.querySelector("[data-upfront][style], [data-upfront] [style]")).toBeNull();
  const root = await act(async () =>
    hydrateRoot(container, <Example />, { onRecoverableError: onError }),
  );
  expect(container.querySelector("[data-upfront]")).not.toBeNull();
  expect(onError).not.toHaveBeenCalled();
  act(() => root.unmount());
  container.remove();
});

it("says whether a reload keeps the changes made in each workbench example", () => {
  const sources = import.meta.glob("./capability-workbench/examples/*.tsx", {
    query: "?raw",
    import: "default",
    eager: true,
  });
  expect(Object.keys(sources).length).toBeGreaterThan(10);
  for (const [file, source] of Object.entries(sources)) {
    expect(source.replace(/\s+/g, " "), file).toContain(
      source.includes("storageKey") ? "saved in this browser" : "reset when you reload",
    );
  }
});
