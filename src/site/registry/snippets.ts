/** Quoted, as a shell may take the caret of a range for its own. */
export const installCommand = (packages: string[]): string =>
  `npm install ${packages.map((name) => `"${name}"`).join(" ")}`;

/** What an example imports when the pattern's source is in the app. */
export function sourceImport(pattern: string): string {
  const component = pattern.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
  return `import { ${component} } from "@/components/upfront/${pattern}";`;
}
