import type { WorkbenchLevel } from "./types";

export const levelIcons: Record<WorkbenchLevel, string> = {
  global:
    "M14 8A6 6 0 1 1 2 8a6 6 0 0 1 12 0ZM2 8h12M8 2C4.75 5.25 4.75 10.75 8 14c3.25-3.25 3.25-8.75 0-12Z",
  project: "M2 4a1 1 0 0 1 1-1h3l1.5 2H13a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1V4Z",
};
export const searchIcon = "M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0Zm-1.25 3.25L14 14";
export const refreshIcon = "M13.25 9.5A5.5 5.5 0 1 1 12 4.25L13.5 6m0-3.5V6H10";
export const spinnerIcon = "M14 8a6 6 0 1 1-6-6";
export const moreIcon =
  "M3.5 8a.5.5 0 1 1-1 0 .5.5 0 0 1 1 0Zm5 0a.5.5 0 1 1-1 0 .5.5 0 0 1 1 0Zm5 0a.5.5 0 1 1-1 0 .5.5 0 0 1 1 0Z";
export const revealIcon = "M9.5 2.5h4v4m0-4L8 8m4 2v3.5H2.5V4H6";
export const deleteIcon = "M2.5 4.5h11M6 4.5v-2h4v2m-6 0 .5 9h7l.5-9";
