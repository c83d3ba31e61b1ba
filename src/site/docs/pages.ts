import { getCollection, type CollectionEntry } from "astro:content";

/** The pages in a folder of content/, except its index, in the sidebar's order. */
export async function pagesIn(folder: string): Promise<CollectionEntry<"docs">[]> {
  const pages = await getCollection("docs", ({ id }) => id.startsWith(`${folder}/`));
  const orderOf = ({ data }: CollectionEntry<"docs">) => data.sidebar.order ?? pages.length + 1;
  return pages.sort((a, b) => orderOf(a) - orderOf(b));
}
