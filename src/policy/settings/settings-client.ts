import type {
  Capability,
  StatementStatus,
} from "../../../components/capability-statement/types.ts";
import { messageOf } from "../core/input-error.ts";
import type { Tier } from "../core/model.ts";
import type { SettingsRequest, SettingsView } from "./apply-settings.ts";

/** The state of a settings page, as props for the patterns. */
export interface SettingsSnapshot {
  /** Whether the person has agreed to the current statement. Undefined until the server has said. */
  isEnabled?: boolean;
  /** The props of `CapabilityStatement`, except for `tierLabels`. */
  statement: SettingsView["statement"] & {
    status: StatementStatus;
    enabling: boolean;
    enableError?: string;
    onEnable?: () => void;
    onRefresh: () => void;
    onEditPermissions: (capabilityId: string) => void;
  };
  /** The props of `TierChooser`, except for `tierLabels`. */
  chooser: {
    capability?: Capability;
    onChoose: (capabilityId: string, tier: Tier | undefined) => Promise<void>;
    onClose: () => void;
  };
}

/** A store in the shape that React's `useSyncExternalStore` takes. It does not need React. */
export interface SettingsClient {
  /** The first subscriber loads the statement. It is checked twice a minute until the last one leaves. */
  subscribe(listener: () => void): () => void;
  getSnapshot(): SettingsSnapshot;
  /** Asks the server now whether the statement on screen is still current. */
  check(): Promise<void>;
}

interface State {
  status: StatementStatus;
  /** What the person sees. When the tools change, it stays until they press Refresh. */
  view?: SettingsView;
  isEnabled?: boolean;
  enabling: boolean;
  enableError?: string;
  /** The id of the row whose chooser is open. */
  editing?: string;
}

const CHECK_EVERY_MS = 30_000;
const NO_ROWS: SettingsView["statement"] = {
  capabilities: [],
  samples: [],
  unappliedChoices: [],
  source: { toolCount: 0, generatedAt: "" },
};

/**
 * Runs a settings page in the browser. `send` posts a request to the route that calls
 * `applySettings`, and returns its `view`. If it rejects, the person sees the error's message.
 */
export function createSettingsClient(
  send: (request: SettingsRequest) => Promise<SettingsView>,
): SettingsClient {
  const listeners = new Set<() => void>();
  let state: State = { status: "loading", enabling: false };
  let snapshot = snapshotOf(state);
  let timer: ReturnType<typeof setInterval> | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function set(change: Partial<State>): void {
    state = { ...state, ...change };
    snapshot = snapshotOf(state);
    listeners.forEach((listener) => listener());
  }

  /** Requests go one at a time, so an older reply never replaces a newer one. */
  function exchange(request: SettingsRequest, isRefresh = false): Promise<SettingsView> {
    const reply = queue.then(async () => {
      const view = await send(request);
      const shown = state.status === "error" || isRefresh ? undefined : state.view;
      if (shown && shown.fingerprint !== view.fingerprint) {
        set({ status: "stale", isEnabled: view.isEnabled });
      } else set({ status: "ready", view, isEnabled: view.isEnabled });
      return view;
    });
    queue = reply.catch(() => undefined);
    return reply;
  }

  async function check(): Promise<void> {
    // A failed check says nothing about the statement on screen.
    await exchange({}).catch(() => state.view ?? set({ status: "error" }));
  }

  async function refresh(): Promise<void> {
    set({ status: "loading", enableError: undefined });
    await exchange({}, true).catch(() => set({ status: "error" }));
  }

  async function enable(): Promise<void> {
    if (state.enabling) return;
    set({ enabling: true, enableError: undefined });
    const agreed = exchange({ fingerprint: state.view?.fingerprint, agree: true });
    set({ enableError: await agreed.then(() => undefined, messageOf), enabling: false });
  }

  async function choose(id: string, tier: Tier | undefined): Promise<void> {
    const fingerprint = state.view?.fingerprint;
    const view = await exchange({ fingerprint, choice: { id, tier } });
    if (view.fingerprint !== fingerprint) {
      throw new Error("The statement is out of date, so the choice was not saved.");
    }
  }

  function snapshotOf({ view, isEnabled, editing, ...progress }: State): SettingsSnapshot {
    const content = view?.statement ?? NO_ROWS;
    return {
      isEnabled,
      statement: {
        ...content,
        ...progress,
        onEnable: isEnabled ? undefined : enable,
        onRefresh: refresh,
        onEditPermissions: (id) => set({ editing: id }),
      },
      chooser: {
        capability: content.capabilities.find(({ id }) => id === editing),
        onChoose: choose,
        onClose: () => set({ editing: undefined }),
      },
    };
  }

  return {
    subscribe(listener) {
      if (listeners.size === 0) {
        void check();
        timer = setInterval(check, CHECK_EVERY_MS);
      }
      listeners.add(listener);
      return () => {
        listeners.delete(listener);
        if (listeners.size === 0) clearInterval(timer);
      };
    },
    getSnapshot: () => snapshot,
    check,
  };
}
