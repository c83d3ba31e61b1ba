import { targetKey } from "../identity";
import type { CapabilityWorkbenchProps } from "../props";
import { reasonOf } from "../reason";
import type {
  WorkbenchDocument,
  WorkbenchItem,
  WorkbenchPlace,
  WorkbenchRequest,
  WorkbenchStatus,
  WorkbenchTarget,
} from "../types";
import type { WorkbenchHost, WorkbenchListing } from "./host";
import { removed, saved, switched, type Patch } from "./patches";

type Snapshot = Pick<
  CapabilityWorkbenchProps,
  "status" | "items" | "paths" | "loadError" | "lastRequest"
>;

/**
 * The items that the host has confirmed, with pending changes applied on top. Two rules make the
 * order of replies irrelevant. An item has at most one request in flight, so the host sees its
 * changes in order. And a list is corrected by every change that was confirmed while the list was
 * loading.
 */
export class WorkbenchStore {
  #host: WorkbenchHost;
  #status: WorkbenchStatus = "loading";
  #listing?: WorkbenchListing & { projectPath?: string };
  /** The project that was last asked for. */
  #projectPath?: string;
  #loadError?: string;
  #lastRequest?: WorkbenchRequest;
  /** Identifies the newest load, while it is pending. */
  #patchesSinceLoad?: Patch[];
  #snapshot: Snapshot = { status: "loading", items: [] };
  readonly #wanted = new Map<string, boolean>();
  readonly #requests = new Map<string, WorkbenchRequest>();
  readonly #queues = new Map<string, Promise<unknown>>();
  readonly #listeners = new Set<() => void>();

  constructor(host: WorkbenchHost) {
    this.#host = host;
  }

  readonly getSnapshot = (): Snapshot => this.#snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  setHost(host: WorkbenchHost): void {
    this.#host = host;
  }

  load(projectPath?: string): Promise<void> {
    this.#status = this.#listing ? "refreshing" : "loading";
    this.#loadError = this.#lastRequest = undefined;
    // Refresh clears refusals. Picking a project does not, so a refusal stays on its row until it
    // is seen.
    for (const [key, { state }] of this.#requests) {
      if (state !== "pending" && projectPath === this.#projectPath) this.#requests.delete(key);
    }
    this.#projectPath = projectPath;
    this.#publish();
    return this.reload();
  }

  /** Lists again without dimming the rows, for a change that was made elsewhere. */
  async reload(): Promise<void> {
    const projectPath = this.#projectPath;
    const patches: Patch[] = (this.#patchesSinceLoad = []);
    try {
      const { items, paths } = await this.#host.list(projectPath);
      if (patches !== this.#patchesSinceLoad) return;
      const listed: readonly WorkbenchItem[] = items.map((item) => ({ ...item, projectPath }));
      this.#listing = { items: patches.reduce((all, fix) => fix(all), listed), paths, projectPath };
      this.#status = "ready";
      this.#loadError = undefined;
    } catch (error) {
      if (patches !== this.#patchesSinceLoad) return;
      // Another project's rows must not be shown as this project's.
      if (this.#listing?.projectPath !== projectPath) this.#listing = undefined;
      this.#status = "error";
      this.#loadError = reasonOf(error);
    }
    this.#patchesSinceLoad = undefined;
    this.#publish();
  }

  readonly toggle = (target: WorkbenchTarget, enabled: boolean): void => {
    const key = targetKey(target);
    const isSyncing = this.#wanted.has(key);
    this.#wanted.set(key, enabled);
    this.#publish();
    if (!isSyncing) void this.#enqueue(key, () => this.#syncSwitch(target));
  };

  readonly create = (place: WorkbenchPlace, document: WorkbenchDocument): Promise<void> =>
    this.#send(undefined, "save", document.name, async () =>
      saved(placed(await this.#host.create?.(place, document), place)),
    );

  readonly update = (target: WorkbenchTarget, document: WorkbenchDocument): Promise<void> =>
    this.#change(
      target,
      "save",
      async () =>
        saved(placed(await this.#host.update?.(target, document), target), targetKey(target)),
      document.name,
    );

  readonly remove = (target: WorkbenchTarget): void =>
    void this.#change(target, "delete", async () => {
      await this.#host.remove?.(target);
      return removed(targetKey(target));
    }).catch(shownOnRow);

  readonly reveal = (target: WorkbenchTarget): void =>
    void this.#change(target, "reveal", async () => {
      await this.#host.reveal?.(target);
      return (items) => items;
    }).catch(shownOnRow);

  /**
   * Presses during a request are combined into one more request, for the switch's final position.
   */
  async #syncSwitch(target: WorkbenchTarget): Promise<void> {
    const key = targetKey(target);
    const name = this.#nameOf(target);
    let sent: boolean | undefined;
    try {
      while (sent !== this.#wanted.get(key)) {
        const enabled = (sent = this.#wanted.get(key) === true);
        await this.#send(key, enabled ? "enable" : "disable", name, async () => {
          await this.#host.setEnabled(target, enabled);
          return switched(key, enabled);
        });
      }
    } catch {
      shownOnRow();
    }
    this.#wanted.delete(key);
    this.#publish();
  }

  #change(
    target: WorkbenchTarget,
    action: WorkbenchRequest["action"],
    call: () => Promise<Patch>,
    newName?: string,
  ): Promise<void> {
    const key = targetKey(target);
    return this.#enqueue(key, () => this.#send(key, action, newName ?? this.#nameOf(target), call));
  }

  #enqueue(key: string, task: () => Promise<void>): Promise<void> {
    const run = this.#queues.get(key)?.then(task, task) ?? task();
    const release = () => this.#queues.get(key) === run && this.#queues.delete(key);
    this.#queues.set(key, run);
    void run.then(release, release);
    return run;
  }

  async #send(
    key: string | undefined,
    action: WorkbenchRequest["action"],
    name: string,
    call: () => Promise<Patch>,
  ): Promise<void> {
    const report = (state: WorkbenchRequest["state"], reason?: string) => {
      this.#lastRequest = { action, name, state, reason };
      if (key) this.#requests.set(key, this.#lastRequest);
      this.#publish();
    };

    report("pending");
    try {
      const patch = await call();
      this.#patchesSinceLoad?.push(patch);
      if (this.#listing) this.#listing = { ...this.#listing, items: patch(this.#listing.items) };
    } catch (error) {
      report("refused", reasonOf(error));
      throw error;
    }
    report("done");
  }

  #nameOf(target: WorkbenchTarget): string {
    const key = targetKey(target);
    const item = this.#listing?.items.find((other) => targetKey(other) === key);
    return item?.document?.name ?? target.id;
  }

  #publish(): void {
    const { items = [], paths, projectPath } = this.#listing ?? {};
    this.#snapshot = {
      status: this.#status,
      loadError: this.#loadError,
      lastRequest: this.#lastRequest,
      paths,
      items: items
        // A save can be confirmed after another project has been picked.
        .filter((item) => item.level !== "project" || item.projectPath === projectPath)
        .map((item) => {
          const key = targetKey(item);
          const enabled = this.#wanted.get(key) ?? item.enabled;
          return { ...item, enabled, request: this.#requests.get(key) };
        }),
    };
    for (const listener of this.#listeners) listener();
  }
}

/** A refusal is shown on its row, so it is not rethrown. */
function shownOnRow(): void {}

function placed(item: WorkbenchItem | undefined, { projectPath }: WorkbenchPlace): WorkbenchItem {
  if (item?.document) return { ...item, projectPath };
  throw new Error("The host did not return the saved item. Refresh to see whether it was saved.");
}
