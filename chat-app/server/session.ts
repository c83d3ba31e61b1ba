export interface Session {
  /** The signed-in person, as the policy names people. */
  person: string;
  ticket: string;
}

/** A real app reads this from its sign-in, and never from a request's body. */
export const session: Session = { person: "user:ada", ticket: "Ticket 4821" };

const NAMES: Record<string, string> = { "user:ada": "Ada", "agent:support": "Support agent" };

export const nameOf = (id: string): string | undefined => NAMES[id];
