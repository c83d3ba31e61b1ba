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
  /** Selects the labels and the editor: `"skill"`, `"mcp"` or `"subagent"`. */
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
  /** The most recent request to start or finish. Screen readers announce it. */
  lastRequest?: WorkbenchRequest;
  /** Called by a row's switch. Without it, rows show On or Off and have no switch. */
  onToggle?: (target: WorkbenchTarget, enabled: boolean) => void;
  /**
   * Saves a new item. If you return a promise, the editor waits for it, and shows the error if it
   * rejects.
   */
  onCreate?: (place: WorkbenchPlace, document: WorkbenchDocument<Kind>) => unknown;
  /**
   * Saves an edit, and may return a promise as `onCreate` does. The document replaces the old one
   * completely.
   */
  onUpdate?: (target: WorkbenchTarget, document: WorkbenchDocument<Kind>) => unknown;
  /** Called by the second press of Delete. */
  onDelete?: (target: WorkbenchTarget) => void;
  /** Called by Reveal file, with the id, the level and the project's path. */
  onReveal?: (target: WorkbenchTarget) => void;
  /** Called by Refresh, and by Try again after an error. */
  onRefresh?: () => void;
  /** Called by the project picker. */
  onProjectChange?: (projectPath: string) => void;
  /**
   * Called when the workbench starts or stops having unsaved text. The browser warns before leaving
   * the page. Use this to warn from your app's own router too.
   */
  onUnsavedChange?: (hasUnsaved: boolean) => void;
  /**
   * The level that the filter selects at first.
   * @default "all"
   */
  defaultLevel?: WorkbenchLevel | "all";
  /** The search field's initial text, such as the name of the item that a link leads to. */
  defaultQuery?: string;
  /**
   * How many milliseconds Delete waits for its second press. With `Infinity` it waits until the
   * menu closes.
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
   * The heading level of the title. The levels' headings are one lower.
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
