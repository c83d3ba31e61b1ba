import { defineRouteMiddleware } from "@astrojs/starlight/route-data";
import { patternOf } from "../links.ts";

export const onRequest = defineRouteMiddleware(({ locals: { starlightRoute } }) => {
  const { id, head, siteTitle } = starlightRoute;
  // A pattern page lists its sections in a bar of its own.
  if (patternOf(id)) starlightRoute.toc = undefined;

  const title = head.find(({ tag }) => tag === "title");
  if (title && id === "") title.content = siteTitle;
});
