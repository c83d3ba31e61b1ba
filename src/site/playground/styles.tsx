import { cx } from "../../../components/shared/classes";

export const quietButton = cx(
  "rounded-tag text-text-muted hover:text-text min-h-6 shrink-0 cursor-pointer px-1.5 text-xs underline underline-offset-4",
);
export const mainButton = cx(
  "site-control border-action bg-action text-on-action hover:bg-action-hover min-h-9",
);
export const hint = cx("text-text-muted text-[0.8125rem]/5");
export const codeBox = cx("block py-2 font-mono text-xs [font-variant-ligatures:none]");
