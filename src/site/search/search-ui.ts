// astro.config.mjs gives Starlight this in place of Pagefind's own interface, because Starlight's
// configuration can't carry a function.
// @ts-expect-error -- The package has no types.
import { PagefindUI as StockInterface } from "@pagefind/default-ui/npm_dist/mjs/ui-core.mjs";
import { inTheManualsWords } from "./words.ts";

export class PagefindUI extends StockInterface {
  constructor(options: object) {
    super({ ...options, processTerm: inTheManualsWords });
  }
}
