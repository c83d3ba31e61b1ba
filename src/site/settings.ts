/** The path that the site is served under, with a slash at both ends. */
export const siteBase: string = `/${process.env.SITE_BASE ?? ""}/`.replace(/\/+/g, "/");

/** The origin that the site is published at. Unset, generated links stay relative. */
export const siteOrigin: string | undefined = process.env.SITE_ORIGIN || undefined;

/** The address of the repository, if SITE_REPOSITORY is set. */
export const siteRepository: string | undefined = process.env.SITE_REPOSITORY || undefined;

/** Where every Feedback link leads. */
export const feedbackUrl: string = siteRepository
  ? `${siteRepository}/issues/new`
  : `${siteBase}contributing/#feedback`;

/** The folders of content/, each with its name in the sidebar. */
export const siteSections: Record<string, string> = {
  patterns: "Patterns",
  guides: "Guides",
  policy: "Policy library",
  gate: "Visual gate",
  reference: "Reference",
  contributing: "Contributing",
};
