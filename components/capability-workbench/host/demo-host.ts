import { placeKey, targetKey } from "../identity";
import type {
  WorkbenchDocument,
  WorkbenchItem,
  WorkbenchKind,
  WorkbenchPlace,
  WorkbenchTarget,
} from "../types";
import { createDemoStorage } from "./demo-storage";
import type { WorkbenchHost } from "./host";
import { removed, saved, switched, type Patch } from "./patches";

/** Makes a demo host slow, or makes it refuse changes. */
export interface DemoHostBehaviour {
  /**
   * How many milliseconds each reply takes.
   * @default 0
   */
  delay?: number;
  /** Refuses every change with this message. Listing and revealing still work. */
  refusal?: string;
}

export interface DemoHostOptions<Kind extends WorkbenchKind> extends DemoHostBehaviour {
  /** The kind of item that the host stores. */
  kind: Kind;
  /** The initial items. A project item needs a `projectPath` to be listed. */
  items?: readonly WorkbenchItem<Kind>[];
  /**
   * Keeps changes in `localStorage` under this key. Without it, changes reset when the page
   * reloads.
   */
  storageKey?: string;
  /** Called after each change, with the items of every level and project. */
  onChange?: (items: readonly WorkbenchItem<Kind>[]) => void;
  /** Called by Reveal file. Without it, that menu item is not shown. */
  onReveal?: (target: WorkbenchTarget) => void;
}

export interface DemoHost<Kind extends WorkbenchKind> extends WorkbenchHost<Kind> {
  /** Sets the delay and refusal for later requests. An option that you leave out is reset. */
  behave(behaviour: DemoHostBehaviour): void;
  /** Restores the initial items. Refresh the workbench to show them. */
  reset(): void;
  /** Brings back what `reset` erased, unless something has been changed since. */
  undoReset(): void;
}

const FOLDERS = { skill: ".agents/skills", mcp: ".mcp.json", subagent: ".agents/subagents" };

/** A host for demos, prototypes and tests. It touches no file and makes no request. */
export function createDemoHost<Kind extends WorkbenchKind>(
  options: DemoHostOptions<Kind>,
): DemoHost<Kind> {
  const { kind, onChange, onReveal } = options;
  const storage = createDemoStorage(options.items ?? [], options.storageKey);
  const read = () => storage.read() as readonly WorkbenchItem<Kind>[];
  let behaviour: DemoHostBehaviour = options;

  const wait = async () => {
    const { delay } = behaviour;
    if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
  };

  const admit = async () => {
    const { refusal } = behaviour;
    await wait();
    if (refusal) throw new Error(refusal);
  };

  const commit = (patch: Patch) => {
    storage.write(patch(read()));
    onChange?.(read());
  };

  const find = (target: WorkbenchTarget) => {
    const item = read().find((other) => targetKey(other) === targetKey(target));
    if (!item) throw new Error("It no longer exists. Refresh the list.");
    return item;
  };

  const itemsAt = (place: WorkbenchPlace) =>
    read().filter((item) => placeKey(item) === placeKey(place));

  const checkName = (place: WorkbenchPlace, { name }: WorkbenchDocument, ownId?: string) => {
    if (itemsAt(place).some(({ id, document }) => document.name === name && id !== ownId)) {
      throw new Error("That name is taken at this level. Choose another.");
    }
  };

  return {
    kind,
    async list(projectPath) {
      await wait();
      const own = projectPath ? itemsAt({ level: "project", projectPath }) : [];
      return {
        items: [...itemsAt({ level: "global" }), ...own],
        paths: {
          global: `~/${FOLDERS[kind]}`,
          project: projectPath && `${projectPath}/${FOLDERS[kind]}`,
        },
      };
    },
    async setEnabled(target, enabled) {
      await admit();
      commit(switched(targetKey(find(target)), enabled));
    },
    async create(place, document) {
      await admit();
      checkName(place, document);
      // A renamed item keeps its id, so a free name may not be a free id.
      let id = document.name;
      while (itemsAt(place).some((item) => item.id === id)) id += "-2";
      const projectPath = place.level === "project" ? place.projectPath : undefined;
      const item = { id, level: place.level, projectPath, enabled: true, document };
      commit(saved(item));
      return item;
    },
    async update(target, document) {
      await admit();
      checkName(target, document, target.id);
      const item = { ...find(target), document };
      commit(saved(item));
      return item;
    },
    async remove(target) {
      await admit();
      commit(removed(targetKey(find(target))));
    },
    reveal:
      onReveal &&
      (async (target) => {
        await wait();
        onReveal(target);
      }),
    subscribe: storage.watch,
    behave(next) {
      behaviour = next;
    },
    reset() {
      storage.clear();
      onChange?.(read());
    },
    undoReset() {
      storage.undoClear();
      onChange?.(read());
    },
  };
}
