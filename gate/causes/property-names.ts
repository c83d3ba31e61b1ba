const NAMES: Record<string, string> = {
  color: "text colour",
  "background-image": "background image",
  "border-radius": "corner radius",
  "box-shadow": "shadow",
  "font-family": "font",
  "text-align": "text alignment",
  "min-width": "minimum width",
  "min-height": "minimum height",
  "max-width": "maximum width",
  "max-height": "maximum height",
  inset: "offset",
};

/** These read as plain words once their hyphens are gone. The rest keep their CSS names. */
const PLAIN = /^(font|line|letter|word|border|outline|background|row|column)-/;

/** A property as a designer would say it: `padding-block-end` is "bottom padding". */
export function nameProperty(property: string, isRightToLeft: boolean): string {
  const [start, end] = isRightToLeft ? ["right", "left"] : ["left", "right"];
  const corner = /^border-(start|end)-(start|end)-radius$/.exec(property);
  if (corner) {
    const [, down, along] = corner;
    return `${down === "start" ? "top" : "bottom"} ${along === "start" ? start : end} corner radius`;
  }

  const sides: Record<string, string | undefined> = {
    "-block": "top and bottom",
    "-block-start": "top",
    "-block-end": "bottom",
    "-inline": "left and right",
    "-inline-start": start,
    "-inline-end": end,
  };
  const [side] = /-(block|inline)(-start|-end)?/.exec(property) ?? [];
  if (side) return `${sides[side]} ${nameProperty(property.replace(side, ""), isRightToLeft)}`;
  if (!PLAIN.test(property) || NAMES[property]) return NAMES[property] ?? property;
  return property.replaceAll("-", " ").replace("color", "colour");
}
