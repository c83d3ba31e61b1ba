import { siteTheme, type ExampleControls } from "./example-controls.ts";
import { readViews, writeViews, type View } from "./view.ts";

const allControls = () => [...document.querySelectorAll<ExampleControls>("example-controls")];

const controlsOf = (example?: string): ExampleControls | undefined =>
  allControls().find(({ dataset }) => dataset.example === example);

/** The address with this view first, which is the one that a link opens on, and the others kept. */
function addressWith(view: View): string {
  const others = readViews(location.search).filter(
    ({ example }) => example && example !== view.example,
  );
  return writeViews([view, ...others]);
}

/** Keeps a pattern page's address and its examples in step, in both directions. */
export function followAddress(): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const named = showAddress();
  // After Back or a reload the browser restores the reader's own place.
  if (visit?.type === "navigate") scrollToExample(named);

  addEventListener("popstate", showAddress);
  addEventListener("hashchange", () => location.hash && scrollToExample(showAddress()));

  document.addEventListener("viewchange", ({ target }) => {
    history.replaceState(history.state, "", addressWith((target as ExampleControls).view));
  });

  for (const choice of document.querySelectorAll<HTMLElement>("[data-choice]")) {
    choice.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (choice.ariaCurrent === "true") return;
      const shown = document.querySelector<ExampleControls>("example-controls[data-chosen]");
      history.pushState({}, "", addressWith({ ...shown?.view, example: choice.dataset.choice }));
      showAddress();
    });
  }

  // A new theme for the site is a new theme for every example.
  new MutationObserver(([change]) => {
    if (change?.oldValue === document.documentElement.dataset.theme) return;
    const views = readViews(location.search).map((view) => ({ ...view, theme: siteTheme() }));
    history.replaceState(history.state, "", writeViews(views) + location.hash);
    showAddress();
  }).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
    attributeOldValue: true,
  });
}

/** Returns the example that the address leads to, unless its anchor leads elsewhere. */
function showAddress(): ExampleControls | undefined {
  const views = readViews(location.search);
  const named = views.map(({ example }) => controlsOf(example));
  const anchored = controlsOf(/^#example-(.+)/.exec(location.hash)?.[1]);
  choose(
    [anchored, ...named].find((controls) => controls?.closest("[data-picker]")) ??
      document.querySelector("[data-picker] example-controls"),
  );
  for (const controls of allControls()) {
    const view = views.find(({ example }) => !example || example === controls.dataset.example);
    controls.show(view ?? {});
  }
  return location.hash ? anchored : named[0];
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
