/** The folders that paths and path patterns are relative to. Each is absolute. */
export interface Places {
  /** The agent's working folder. */
  cwd: string;
  home: string;
  /** What a pattern with one leading slash starts from. */
  root: string;
}

const DRIVE = /^([a-z]):(?=[\\/]|$)/i;

/** An absolute path with forward slashes and no dots. `C:\a` becomes `/c/a`, as in a rule. */
export function resolvePath(path: string, { cwd, home }: Omit<Places, "root">): string {
  const isWindows = DRIVE.test(path) || DRIVE.test(cwd);
  const portable = (text: string): string =>
    isWindows
      ? text.replace(DRIVE, (_, drive: string) => `/${drive.toLowerCase()}`).replaceAll("\\", "/")
      : text;
  const given = portable(/^~(\/|$)/.test(path) ? home + path.slice(1) : path);
  const segments: string[] = [];
  for (const segment of (given.startsWith("/") ? given : `${portable(cwd)}/${given}`).split("/")) {
    if (segment === "..") segments.pop();
    else if (segment !== "" && segment !== ".") segments.push(segment);
  }
  return `/${segments.join("/")}`;
}

export function isInside(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`);
}

/** Stands for any run of items. */
const ANY = Symbol();
type Step = typeof ANY | ((item: string) => boolean);

/**
 * Only the latest wildcard is ever retried, so the cost is at most steps times items. The `ignore`
 * package compiles to a regular expression, which takes exponential time on repeated `**`.
 */
function fitsSteps(steps: readonly Step[], items: ArrayLike<string>): boolean {
  let step = 0;
  let retry: { step: number; item: number } | undefined;
  for (let item = 0; item < items.length;) {
    const current = steps[step];
    if (current === ANY) retry = { step: ++step, item };
    else if (current?.(items[item] ?? "")) [step, item] = [step + 1, item + 1];
    else if (retry) [step, item] = [retry.step, ++retry.item];
    else return false;
  }
  return steps.slice(step).every((rest) => rest === ANY);
}

// A pattern is tested against another as though it were a path. There, these two stand for its
// wildcards: no real path holds them, and only a wildcard at least as wide fits them.
const SOME_TEXT = "\0";
const SOME_FOLDERS = "\0\0";

const GLOB_TOKEN = /\\.|\[[!^]?[^\]]{1,99}\]|[^]/g;

function fitsClass(members: string, character: string): boolean {
  return [...members.matchAll(/(.)(?:-(.))?/g)].some(
    ([, first = "", last = first]) => first <= character && character <= last,
  );
}

function characterStep(token: string): Step {
  if (token === "*") return ANY;
  if (token === "?") return (character) => character !== SOME_TEXT;
  if (token.length <= 2) return (character) => character === token.at(-1);
  const isNegated = /^.[!^]./.test(token);
  const members = token.slice(isNegated ? 2 : 1, -1);
  return (character) => character !== SOME_TEXT && fitsClass(members, character) !== isNegated;
}

function segmentStep(segment: string): Step {
  if (segment === "**") return ANY;
  const steps = (segment.match(GLOB_TOKEN) ?? []).map(characterStep);
  return (name) => name !== SOME_FOLDERS && fitsSteps(steps, name);
}

function segmentAsName(segment: string): string {
  if (segment === "**") return SOME_FOLDERS;
  return segment
    .replace(GLOB_TOKEN, (token) => (/^[*?]$|^\[./.test(token) ? SOME_TEXT : token.slice(-1)))
    .replaceAll(/\0+/g, SOME_TEXT);
}

export interface PathPattern {
  /** Whether it covers this absolute path, or all that another pattern's `asPath` stands for. */
  fits(path: string): boolean;
  /** Whether it matches this path itself, and not merely a folder above or below it. */
  names(path: string): boolean;
  asPath: string;
}

/**
 * Compiles the gitignore-style pattern of a Read or Edit rule. A folder that fits brings all that
 * is in it. `restricts` is for ask and deny rules, where `src/**` means any folder named `src`.
 */
export function pathPattern(pattern: string, places: Places, restricts = false): PathPattern {
  const [anchor = ""] = /^(?:\/\/|~(?:\/|$)|\/|(?:\.\.?(?:\/|$))+)/.exec(pattern) ?? [];
  const start = anchor === "/" ? places.root : anchor === "//" ? "/" : anchor;
  const base = resolvePath(start, places).split("/").filter(Boolean);
  const segments = pattern.slice(anchor.length).split("/").filter(Boolean);

  const isOneName = segments.length === 1;
  const isOneFolder = segments.length === 2 && segments[1] === "**";
  if (anchor === "" && (isOneName || (restricts && isOneFolder))) segments.unshift("**");
  const stepsTo = (names: readonly string[]): Step[] => [
    ...base.map((folder) => (name: string) => name === folder),
    ...names.map(segmentStep),
  ];
  const exact = stepsTo(segments.slice(0, segments.findLastIndex((name) => name !== "**") + 1));
  // Searching a folder reads what is in it, so `docs/*` and `docs/**` cover `docs` too.
  if (segments.at(-1) === "*") segments.pop();
  while (segments.at(-1) === "**") segments.pop();

  const steps: Step[] = [...stepsTo(segments), ANY];
  return {
    fits: (path) => fitsSteps(steps, path.split("/").slice(1)),
    names: (path) => fitsSteps(exact, path.split("/").slice(1)),
    asPath: `/${[...base, ...segments.map(segmentAsName)].join("/")}`,
  };
}

/** A pattern less its exceptions. As in `.gitignore`, a file stays covered if its folder is. */
export function except(pattern: PathPattern, exceptions: readonly PathPattern[]): PathPattern {
  const mayBeExcepted = (path: string): boolean =>
    path.includes(SOME_TEXT) || exceptions.some(({ fits }) => fits(path));
  const fits = (path: string): boolean => {
    if (!pattern.fits(path)) return false;
    const segments = path.split("/");
    const named = segments
      .map((_, end) => segments.slice(0, end + 1).join("/"))
      .filter(pattern.names);
    return named.length === 0 || !named.every(mayBeExcepted);
  };
  return exceptions.length > 0 ? { ...pattern, fits } : pattern;
}

/** Whether a path is outside a folder. For a pattern's `asPath`, whether all that it stands for is. */
export function isOutside(path: string, folder: string): boolean {
  const wildcardAt = path.indexOf(SOME_TEXT);
  if (wildcardAt < 0) return !isInside(path, folder);
  const fixed = path.slice(0, path.lastIndexOf("/", wildcardAt)) || "/";
  return !isInside(fixed, folder) && !isInside(folder, fixed);
}
