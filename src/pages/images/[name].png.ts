import type { APIRoute, GetStaticPaths } from "astro";
import { readFileSync } from "node:fs";
import { listExamples, type Example } from "../../examples/catalog.ts";
import { imagesOf } from "../../site/examples/images.ts";
import { markupOf } from "../../site/examples/markup.ts";
import { withoutDemoControls } from "../../site/examples/without-demo-controls.ts";

export const getStaticPaths: GetStaticPaths = () =>
  listExamples().flatMap((example) =>
    imagesOf(example).map(({ name, file }) => ({ params: { name }, props: { example, file } })),
  );

export const GET: APIRoute<{ example: Example; file: string }> = async ({ props }) => {
  const hasDemoButton = /<button[^>]* data-demo/.test(await markupOf(props.example));
  const approved = readFileSync(props.file);
  const png = hasDemoButton ? await withoutDemoControls(approved) : approved;
  return new Response(new Uint8Array(png), { headers: { "content-type": "image/png" } });
};
