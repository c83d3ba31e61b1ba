import type { APIRoute, GetStaticPaths } from "astro";
import css from "../../../components/tokens.css?raw";
import { toDesignTokens, toFigmaTokens } from "../../site/source/design-tokens.ts";
import { parseTokens } from "../../site/source/tokens.ts";

export const getStaticPaths: GetStaticPaths = () =>
  (["light", "dark"] as const).flatMap((theme) => [
    { params: { theme }, props: { file: toDesignTokens(parseTokens(css), theme) } },
    {
      params: { theme: `figma-${theme}` },
      props: { file: toFigmaTokens(parseTokens(css), theme) },
    },
  ]);

export const GET: APIRoute<{ file: object }> = ({ props }) =>
  new Response(JSON.stringify(props.file, null, 2));
