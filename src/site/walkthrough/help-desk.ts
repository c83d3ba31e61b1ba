import {
  BlockedError,
  createGuard,
  createMemoryStore,
  type Agent,
  type ApprovalRequestData,
  type BlockedCall,
  type Caller,
  type Guard,
  type Receipt,
} from "upfront-ui/policy";
import { AGENT, LEAD, MAYA, PEOPLE, teamAgent, type AgentSource, type Person } from "./scenario.ts";
import { applied, NEW_TICKET, PURPOSE, toolDetails } from "./script.ts";
import type { ScriptedCall, Ticket } from "./script.ts";

/** Long enough for the reader to see that a call is running. */
const TOOL_DELAY_MS = 400;

/** One scripted call, with the request, receipt or refusal that the guard made for it. */
export interface Exchange {
  id: number;
  /** The name of the step in which the call was made. */
  scene: string;
  person: Person;
  call: ScriptedCall;
  request?: ApprovalRequestData;
  receipt?: Receipt;
  blocked?: BlockedCall;
  isOver: boolean;
}

/** What the reader has done so far. It is plain data, so that it can be saved and restored. */
export interface Progress {
  person: Person;
  goal?: string;
  isEnabled: boolean;
  /** The names of the servers that are switched off. */
  switchedOff: readonly string[];
  /** For each server, the name of the person who last switched it on or off. */
  switchedBy: Readonly<Record<string, string>>;
  /** What the statement on screen was built from. */
  stated: { switchedOff: readonly string[]; at: string; changedBy?: string };
  ticket: Ticket;
  exchanges: readonly Exchange[];
}

export interface DeskState extends Progress {
  agent: Agent;
  /** The agent as it was when the statement on screen was built. */
  statedAgent: Agent;
  /** Set while the guard waits for the person to confirm their identity. */
  answerStepUp?: (passed: boolean) => void;
}

/** The agent has only the permissions that the signed-in person delegates to it. */
export function callerFor(person: Person): Caller {
  return { onBehalfOf: person.id, delegations: [{ from: person.id, to: AGENT.id }] };
}

/** The guard sends no updates about a call while it waits for an answer. */
const isRunning = ({ isOver, request }: Exchange): boolean =>
  !isOver && request?.status !== "waiting";

export function freshProgress(builtAt: string): Progress {
  const switchedOff = ["store-credit"];
  return {
    person: MAYA,
    isEnabled: false,
    switchedOff,
    switchedBy: {},
    stated: { switchedOff, at: builtAt },
    ticket: NEW_TICKET,
    exchanges: [],
  };
}

/** The help desk app. It keeps the state of the screen, and leaves every decision to the guard. */
export class HelpDesk {
  readonly guard: Guard;
  readonly #source: AgentSource;
  readonly #listeners = new Set<() => void>();
  #session = new AbortController();
  #state: DeskState;

  constructor(source: AgentSource, progress: Progress) {
    this.#source = source;
    this.#state = {
      ...progress,
      agent: teamAgent(source, progress.switchedOff),
      statedAgent: teamAgent(source, progress.stated.switchedOff),
    };
    this.guard = createGuard({
      agent: () => this.#state.agent,
      store: createMemoryStore(),
      canAnswer: ({ by, action }) => action === "undo" && by.id === LEAD.id,
      details: toolDetails((change) => this.set({ ticket: change(this.#state.ticket) })),
      nameOf: (id) => [AGENT, ...PEOPLE].find((party) => party.id === id)?.name,
      onRequest: (request) => this.#attach("request", request),
      onReceipt: (receipt) => this.#attach("receipt", receipt),
      stepUp: () =>
        new Promise<boolean>((answerStepUp) => this.set({ answerStepUp })).finally(() =>
          this.set({ answerStepUp: undefined }),
        ),
    });
    for (const { receipt } of progress.exchanges) {
      if (receipt) void this.guard.receipts.save(receipt);
    }
  }

  readonly getState = (): DeskState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  set(change: Partial<DeskState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }

  signIn(person: Person): void {
    this.#session.abort();
    this.#session = new AbortController();
    this.set({ person });
  }

  switchServer(name: string, isOn: boolean): void {
    const others = this.#state.switchedOff.filter((other) => other !== name);
    const switchedOff = isOn ? others : [...others, name];
    const switchedBy = { ...this.#state.switchedBy, [name]: this.#state.person.name };
    this.set({ switchedOff, switchedBy, agent: teamAgent(this.#source, switchedOff) });
  }

  refreshStatement(): void {
    const { agent, stated, switchedOff, switchedBy } = this.#state;
    const authors = Object.entries(switchedBy)
      .filter(([server]) => switchedOff.includes(server) !== stated.switchedOff.includes(server))
      .map(([, name]) => name);
    const changedBy = new Intl.ListFormat("en").format(new Set(authors));
    this.set({
      statedAgent: agent,
      stated: { switchedOff, at: new Date().toISOString(), changedBy },
    });
  }

  async play(scene: string, call: ScriptedCall): Promise<void> {
    const { person, exchanges } = this.#state;
    const id = exchanges.length;
    this.set({ exchanges: [...exchanges, { id, scene, person, call, isOver: false }] });

    const { signal } = this.#session;
    try {
      await this.guard.run(
        { ...call, ...callerFor(person), purpose: PURPOSE, signal },
        async () => {
          await new Promise((resolve) => setTimeout(resolve, TOOL_DELAY_MS));
          this.set({ ticket: applied(this.#state.ticket, call) });
        },
      );
      this.#update(id, { isOver: true });
    } catch (error) {
      // A tool's own failure is already in the receipt.
      const blocked = error instanceof BlockedError ? error.blocked : undefined;
      this.#update(id, { isOver: true, blocked });
    }
  }

  /** Gives an update to the exchange with the same id. A new one goes to the latest running call. */
  #attach(kind: "request" | "receipt", update: ApprovalRequestData | Receipt): void {
    const { exchanges } = this.#state;
    const exchange =
      exchanges.find((each) => each[kind]?.id === update.id) ??
      exchanges.findLast(
        (each) => each.call.tool === update.capability && !each[kind] && isRunning(each),
      );
    if (exchange) this.#update(exchange.id, { [kind]: update });
  }

  #update(id: number, change: Partial<Exchange>): void {
    const amended = this.#state.exchanges.map((it) => (it.id === id ? { ...it, ...change } : it));
    this.set({ exchanges: amended });
  }
}

/** The props of every part of the help desk's screen. */
export interface DeskProps {
  desk: HelpDesk;
  state: DeskState;
}
