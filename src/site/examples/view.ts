/** How an example is being looked at. A pattern page keeps it in its address. */
export interface View {
  example: string;
  /** Of the resizable frame, in pixels. Without one it fills its column. */
  width?: number;
  /** Without one it follows the site. */
  theme?: "light" | "dark";
}

export const MIN_WIDTH = 320;
export const MAX_WIDTH = 1024;

/** Reads `?example=stale&width=480&theme=dark`, and leaves out what makes no sense. */
export function readView(search: string): Partial<View> {
  const query = new URLSearchParams(search);
  const width = parseInt(query.get("width") ?? "");
  const theme = query.get("theme");
  return {
    example: query.get("example") ?? undefined,
    width: width > 0 ? Math.min(Math.max(width, MIN_WIDTH), MAX_WIDTH) : undefined,
    theme: theme === "light" || theme === "dark" ? theme : undefined,
  };
}

export function writeView({ example, width, theme }: View): string {
  const query = new URLSearchParams({ example });
  if (width) query.set("width", `${width}`);
  if (theme) query.set("theme", theme);
  return `?${query}`;
}
