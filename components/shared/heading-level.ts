/** The level of a panel's title. Headings inside it are one level lower. */
export type HeadingLevel = 1 | 2 | 3 | 4 | 5 | 6;
