import type { Root } from "../../capture/dom.ts";

/** A style sheet's source: the file at `url` if `isLinked`, and then `text`. */
export interface SheetSource {
  /** What its addresses are relative to. */
  url: string;
  isLinked: boolean;
  text: string;
  media: string;
}

/** Runs in the page. The sheets of a document or a shadow root, in the order of the cascade. */
export function readSheets(root: Root): SheetSource[] {
  const owner = root.ownerDocument ?? root;
  const sources = owner.defaultView?.upfrontSources;

  const isChanged = (rule: CSSRule) =>
    sources?.touchedRules.has(rule) && sources.touchedRules.get(rule) !== rule.cssText;
  const textOf = (rule: CSSRule) =>
    (!isChanged(rule) && sources?.ruleTexts.get(rule)) || rule.cssText;

  const read = (sheet: CSSStyleSheet): SheetSource => {
    const url = sheet.href ?? owner.baseURI;
    const media = sheet.media.mediaText;
    const edit = sources?.touchedIn.get(sheet)?.some(isChanged)
      ? "rewritten"
      : sources?.edits.get(sheet);
    // Only a sheet that script has edited is read by rule: one from another origin cannot be.
    const rules = edit ? [...sheet.cssRules] : [];
    if (edit === "rewritten") {
      return { url, media, isLinked: false, text: rules.map(textOf).join("\n") };
    }
    const own = sheet.href ? "" : (sources?.sheetTexts.get(sheet) ?? sheet.ownerNode?.textContent);
    const appended = rules.filter((rule) => sources?.ruleTexts.has(rule)).map(textOf);
    return { url, media, isLinked: !!sheet.href, text: [own ?? "", ...appended].join("\n") };
  };

  const describe = (face: FontFace) => {
    const source = sources?.fonts.get(face);
    if (!source || face.status !== "loaded") return [];
    const { style, weight, stretch, unicodeRange, featureSettings } = face;
    const { ascentOverride, descentOverride, lineGapOverride } = face;
    const family = JSON.stringify(face.family.replace(/^["']|["']$/g, ""));
    const text = `@font-face { font-family: ${family}; src: ${source}; font-style: ${style}; font-weight: ${weight}; font-stretch: ${stretch}; unicode-range: ${unicodeRange}; font-feature-settings: ${featureSettings}; ascent-override: ${ascentOverride}; descent-override: ${descentOverride}; line-gap-override: ${lineGapOverride}; size-adjust: ${Reflect.get(face, "sizeAdjust")} }`;
    return { url: owner.baseURI, media: "", isLinked: false, text };
  };

  const isAlternate = ({ ownerNode }: CSSStyleSheet) =>
    (ownerNode as Element | null)?.matches('link[rel~="alternate"]');
  const sheets = [...root.styleSheets, ...root.adoptedStyleSheets].filter(
    (sheet) => !sheet.disabled && !sheet.isGateSheet && !isAlternate(sheet),
  );
  return [...sheets.map(read), ...("fonts" in root ? [...root.fonts].flatMap(describe) : [])];
}
