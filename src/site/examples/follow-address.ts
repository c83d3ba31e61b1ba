import type { ExampleControls } from "./example-controls.ts";
import { readView, writeView } from "./view.ts";

const controlsOf = (example?: string): ExampleControls | undefined =>
  [...document.querySelectorAll<ExampleControls>("example-controls")].find(
    ({ dataset }) => dataset.example === example,
  );

/** Keeps a pattern page's address and its examples in step, in both directions. */
export function followAddress(): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const named = showAddress();
  // After Back or a reload the browser restores the reader's own place.
  if (visit?.type === "navigate") scrollToExample(named);

  addEventListener("popstate", showAddress);
  addEventListener("hashchange", () => location.hash && scrollToExample(showAddress()));

  document.addEventListener("viewchange", ({ target }) => {
    history.replaceState(history.state, "", writeView((target as ExampleControls).view));
  });

  for (const choice of document.querySelectorAll<HTMLElement>("[data-choice]")) {
    choice.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (choice.ariaCurrent === "true") return;
      const shown = document.querySelector<ExampleControls>("example-controls[data-chosen]");
      history.pushState({}, "", writeView({ ...shown?.view, example: `${choice.dataset.choice}` }));
      showAddress();
    });
  }

  // A new theme for the site is a new theme for every example.
  new MutationObserver(([change]) => {
    if (change?.oldValue === document.documentElement.dataset.theme) return;
    for (const controls of document.querySelectorAll<ExampleControls>("example-controls")) {
      controls.show({ width: controls.view.width });
    }
    const address = new URL(location.href);
    address.searchParams.delete("theme");
    history.replaceState(history.state, "", address);
  }).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
    attributeOldValue: true,
  });
}

/** Returns the example that the address leads to, unless its anchor leads elsewhere. */
function showAddress(): ExampleControls | undefined {
  const view = readView(location.search);
  const viewed = controlsOf(view.example);
  const anchored = controlsOf(/^#example-(.+)/.exec(location.hash)?.[1]);
  choose(
    [anchored, viewed].find((controls) => controls?.closest("[data-picker]")) ??
      document.querySelector("[data-picker] example-controls"),
  );
  viewed?.show(view);
  return location.hash ? anchored : viewed;
}

function choose(chosen: HTMLElement | null): void {
  for (const choice of document.querySelectorAll<HTMLElement>("[data-choice]")) {
    const isChosen = choice.dataset.choice === chosen?.dataset.example;
    choice.ariaCurrent = isChosen ? "true" : null;
    controlsOf(choice.dataset.choice)?.toggleAttribute("data-chosen", isChosen);
  }
}

function scrollToExample(controls?: ExampleControls): void {
  controls?.querySelector("h3")?.scrollIntoView();
}
