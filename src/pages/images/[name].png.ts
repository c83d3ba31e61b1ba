import type { APIRoute, GetStaticPaths } from "astro";
import { readFileSync } from "node:fs";
import { listExamples } from "../../examples/catalog.ts";
import { imagesOf } from "../../site/examples/images.ts";

export const getStaticPaths: GetStaticPaths = () =>
  listExamples()
    .flatMap(imagesOf)
    .map(({ name, file }) => ({ params: { name }, props: { file } }));

export const GET: APIRoute<{ file: string }> = ({ props }) =>
  new Response(readFileSync(props.file), { headers: { "content-type": "image/png" } });
