import { docsSchema } from "@astrojs/starlight/schema";
import { glob } from "astro/loaders";
import { z } from "astro/zod";
import { defineCollection } from "astro:content";

const pageOptions = z.object({
  /** Gives the whole window to the page, as pattern pages have by default. */
  wide: z.boolean().optional(),
  /** How settled a pattern is. The foundations page says what each level means. */
  maturity: z.enum(["experimental", "trial", "stable"]).optional(),
  /** When, in an agent's life, people meet a pattern. */
  moment: z.string().optional(),
  /** The example on the pattern's card, where the first one starts out loading. */
  thumbnail: z.string().optional(),
});

export const collections = {
  docs: defineCollection({
    loader: glob({ base: "./content", pattern: "**/*.mdx" }),
    schema: docsSchema({ extend: pageOptions }),
  }),
  // Starlight's own words are kept. Without an entry here, every build warns.
  i18n: defineCollection({ loader: () => [{ id: "en" }] }),
};
