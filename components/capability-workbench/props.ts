import type { HeadingLevel } from "../shared/heading-level";
import type { CapabilityWorkbenchLabels } from "./labels";
import type {
  WorkbenchDocument,
  WorkbenchKind,
  WorkbenchLevel,
  WorkbenchPaths,
  WorkbenchPlace,
  WorkbenchProject,
  WorkbenchRequest,
  WorkbenchRow,
  WorkbenchStatus,
  WorkbenchTarget,
} from "./types";

export interface CapabilityWorkbenchProps<Kind extends WorkbenchKind = WorkbenchKind> {
  /** Picks the words and the editor: `"skill"`, `"mcp"` or `"subagent"`. */
  kind: Kind;
  /** Only `"loading"` draws skeletons. `"refreshing"` and `"error"` keep the rows. */
  status: WorkbenchStatus;
  /** The global items and those of the picked project. Each level keeps this order. */
  items: readonly WorkbenchRow<Kind>[];
  /** Shown in each level's header row. */
  paths?: WorkbenchPaths;
  /** The picker's choices. Subagents have no picker. */
  projects?: readonly WorkbenchProject[];
  /** The picked project. Without one there is only the global level, and so no filter. */
  projectPath?: string;
  /** Why the list could not be loaded, in the host's words. */
  loadError?: string;
  /** The request that last began or ended, which is announced. */
  lastRequest?: WorkbenchRequest;
  /** Called by a row's switch. Without it, rows only say On or Off. */
  onToggle?: (target: WorkbenchTarget, enabled: boolean) => void;
  /** Saves a new item. The sheet waits for a promise, and shows the reason if that rejects. */
  onCreate?: (place: WorkbenchPlace, document: WorkbenchDocument<Kind>) => unknown;
  /** Saves an edit, in the same way. The document is whole, and replaces the old one. */
  onUpdate?: (target: WorkbenchTarget, document: WorkbenchDocument<Kind>) => unknown;
  /** Called by the second press of Delete. */
  onDelete?: (target: WorkbenchTarget) => void;
  /** Called by Reveal file, with the id, the level and the project's path. */
  onReveal?: (target: WorkbenchTarget) => void;
  /** Called by Refresh, and by Try again in error. */
  onRefresh?: () => void;
  /** Called by the project picker. */
  onProjectChange?: (projectPath: string) => void;
  /**
   * Told when unsaved text appears, and when it is gone. The browser asks before it leaves the
   * page, but an app's own router has to ask for itself.
   */
  onUnsavedChange?: (hasUnsaved: boolean) => void;
  /**
   * Where the filter points at first.
   * @default "all"
   */
  defaultLevel?: WorkbenchLevel | "all";
  /** What the search field holds at first, such as the name of the item that a link leads to. */
  defaultQuery?: string;
  /**
   * How many milliseconds Delete stays armed. `Infinity` leaves it armed until the menu closes.
   * @default 5000
   */
  armedFor?: number;
  /** Replaces any of the component's own text. */
  labels?: Partial<CapabilityWorkbenchLabels>;
  /**
   * The language of numbers and plurals.
   * @default "en-US"
   */
  locale?: string;
  /**
   * The level of the title. Header rows are one lower.
   * @default 2
   */
  headingLevel?: HeadingLevel;
  /**
   * `"plain"` drops the border, background and side padding, for a page that has its own.
   * @default "card"
   */
  variant?: "card" | "plain";
  /** Added to the root element. */
  className?: string;
}
