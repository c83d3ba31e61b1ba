export type Theme = "light" | "dark";

/** How an example is being looked at. A pattern page keeps its views in its address. */
export interface View {
  /** A view that names no example is for every example that has no view of its own. */
  example?: string;
  /** Of the resizable frame, in pixels. Without one it fills its column. */
  width?: number;
  /** Without one it follows the site. */
  theme?: Theme;
  /** Whether the parts that set this state apart are outlined. */
  isOutlined?: boolean;
}

export const MIN_WIDTH = 320;
export const MAX_WIDTH = 1024;

/**
 * Reads `?example=stale&width=480&theme=dark`, and ignores values that make no sense. Each further
 * `example` starts another view.
 */
export function readViews(search: string): View[] {
  let view: View = {};
  const views = [view];
  for (const [name, value] of new URLSearchParams(search)) {
    if (name === "example" && view.example !== undefined) views.push((view = {}));
    const width = parseInt(value);
    if (name === "example") view.example = value;
    if (name === "width" && width > 0) view.width = Math.min(Math.max(width, MIN_WIDTH), MAX_WIDTH);
    if (name === "theme" && (value === "light" || value === "dark")) view.theme = value;
    if (name === "outline" && value === "on") view.isOutlined = true;
  }
  return views;
}

export function writeViews(views: View[]): string {
  const query = new URLSearchParams();
  for (const { example, width, theme, isOutlined } of views) {
    if (example) query.append("example", example);
    if (width) query.append("width", `${width}`);
    if (theme) query.append("theme", theme);
    if (isOutlined) query.append("outline", "on");
  }
  return `?${query}`;
}
