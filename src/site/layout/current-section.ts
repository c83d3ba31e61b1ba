/** A heading in this upper part of the window starts the section being read. */
const READING_LINE = 0.45;

/** Marks, among links to a page's headings, the one whose section is being read. */
export function markCurrentSection(nav: HTMLElement): void {
  const links = [...nav.querySelectorAll("a")];
  const topOf = ({ hash }: HTMLAnchorElement) =>
    document.getElementById(hash.slice(1))?.getBoundingClientRect().top ?? Infinity;

  const findCurrent = () => {
    const inView = links.filter((link) => topOf(link) >= nav.getBoundingClientRect().bottom);
    // The last sections can't reach the top, so there the link that was followed decides.
    const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    if (isAtEnd) return inView.find(({ hash }) => hash === location.hash) ?? links.at(-1);

    const hasStarted = (link: HTMLAnchorElement) => topOf(link) < innerHeight * READING_LINE;
    return inView.find(hasStarted) ?? links.findLast(hasStarted) ?? links[0];
  };

  const update = () => {
    const current = findCurrent();
    if (!current || current.ariaCurrent) return;
    for (const link of links) link.ariaCurrent = link === current ? "location" : null;
    // On a phone the links scroll sideways.
    nav.scrollLeft = current.offsetLeft - (nav.clientWidth - current.offsetWidth) / 2;
  };

  addEventListener("scroll", update, { passive: true });
  addEventListener("hashchange", update);
  update();
}
