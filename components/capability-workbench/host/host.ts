import type {
  WorkbenchDocument,
  WorkbenchItem,
  WorkbenchKind,
  WorkbenchPaths,
  WorkbenchPlace,
  WorkbenchTarget,
} from "../types";

/** The items that a host lists for one project. */
export interface WorkbenchListing<Kind extends WorkbenchKind = WorkbenchKind> {
  /** The global items and the project's. They need not repeat the project's path. */
  items: readonly WorkbenchItem<Kind>[];
  /** Shown in each level's header row. */
  paths?: WorkbenchPaths;
}

/**
 * Stores one kind of item. To refuse a request, change nothing and reject with an error whose
 * message a person can act on.
 */
export interface WorkbenchHost<Kind extends WorkbenchKind = WorkbenchKind> {
  /** The kind of item that the host stores. */
  kind: Kind;
  /**
   * Called on mount, on Refresh, and when another project is picked. It is not called after a
   * change.
   */
  list(projectPath?: string): Promise<WorkbenchListing<Kind>>;
  /** Stores whether an item is on. Keep this outside the item's document. */
  setEnabled(target: WorkbenchTarget, enabled: boolean): Promise<unknown>;
  /** Adds an item, and returns it. Without this there is no primary action. */
  create?(place: WorkbenchPlace, document: WorkbenchDocument<Kind>): Promise<WorkbenchItem<Kind>>;
  /** Replaces a document, and returns the item, whose id may change. Without it there is no Edit. */
  update?(target: WorkbenchTarget, document: WorkbenchDocument<Kind>): Promise<WorkbenchItem<Kind>>;
  /** Deletes an item. Without this there is no Delete. */
  remove?(target: WorkbenchTarget): Promise<unknown>;
  /** Shows the item's file, as in a file manager. Without this there is no Reveal file. */
  reveal?(target: WorkbenchTarget): Promise<unknown>;
  /**
   * Calls `onChange` when something else changes the items, so that they are listed again. Returns
   * a function that unsubscribes.
   */
  subscribe?(onChange: () => void): () => void;
}
