/**
 * Runs in the page. Axe takes a page with no background to be white, but `color-scheme` can make it
 * dark. This gives the page the colour that it is drawn on, and returns a function that undoes that.
 */
export function paintCanvas(): () => void {
  const hasBackground = [document.documentElement, document.body].some((element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    return backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
  });
  if (hasBackground) return () => {};
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root { background-color: Canvas !important; transition: none !important }");
  document.adoptedStyleSheets.push(sheet);
  return () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((it) => it !== sheet);
  };
}
