import type { APIRoute } from "astro";
import { listExamples } from "../examples/catalog.ts";
import { link } from "../site/links.ts";

export const GET: APIRoute = () =>
  Response.json(
    listExamples().map(({ pattern, name, title, path }) => ({
      pattern,
      name,
      title,
      url: link(path),
    })),
  );
