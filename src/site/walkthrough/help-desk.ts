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

/** Long enough to see a call at work. */
const TOOL_DELAY_MS = 400;

/** One scripted call, and all that the guard has said of it. */
export interface Exchange {
  id: number;
  /** The step that it was made in. */
  scene: string;
  person: Person;
  call: ScriptedCall;
  request?: ApprovalRequestData;
  receipt?: Receipt;
  blocked?: BlockedCall;
  isOver: boolean;
}

/** What the reader has done so far. It is plain data, so that it can outlast a reload. */
export interface Progress {
  person: Person;
  goal?: string;
  isEnabled: boolean;
  /** The names of servers. */
  switchedOff: readonly string[];
  /** By server, the name of whoever last moved its switch. */
  switchedBy: Readonly<Record<string, string>>;
  /** What the statement on show was built from. */
  stated: { switchedOff: readonly string[]; at: string; changedBy?: string };
  ticket: Ticket;
  exchanges: readonly Exchange[];
}

export interface DeskState extends Progress {
  agent: Agent;
  /** The agent as the statement on show has it. */
  statedAgent: Agent;
  /** Present while the guard waits for a step-up. */
  answerStepUp?: (passed: boolean) => void;
}

/** The agent has only what the person who is signed in has delegated to it. */
export function callerFor(person: Person): Caller {
  return { onBehalfOf: person.id, delegations: [{ from: person.id, to: AGENT.id }] };
}

/** A call that waits for its answer, as one left in another step does, causes no news. */
const isUnderWay = ({ isOver, request }: Exchange): boolean =>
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

/** The app around the guard. It decides nothing itself. */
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
      onRequest: (request) => this.#file("request", request),
      onReceipt: (receipt) => this.#file("receipt", receipt),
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
      this.#amend(id, { isOver: true });
    } catch (error) {
      // A tool's own failure is already in the receipt.
      const blocked = error instanceof BlockedError ? error.blocked : undefined;
      this.#amend(id, { isOver: true, blocked });
    }
  }

  /** News of a request or receipt belongs to the exchange that has it, or else one that lacks it. */
  #file(kind: "request" | "receipt", news: ApprovalRequestData | Receipt): void {
    const { exchanges } = this.#state;
    const exchange =
      exchanges.find((each) => each[kind]?.id === news.id) ??
      exchanges.findLast(
        (each) => each.call.tool === news.capability && !each[kind] && isUnderWay(each),
      );
    if (exchange) this.#amend(exchange.id, { [kind]: news });
  }

  #amend(id: number, change: Partial<Exchange>): void {
    const amended = this.#state.exchanges.map((it) => (it.id === id ? { ...it, ...change } : it));
    this.set({ exchanges: amended });
  }
}

/** What every part of the help desk's screen is given. */
export interface DeskProps {
  desk: HelpDesk;
  state: DeskState;
}
