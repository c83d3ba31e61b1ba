import { defineAgent, type Agent, type Policy, type Tool } from "upfront-ui/policy";

/** The example support agent's tools and policy, read from its files when the site is built. */
export interface AgentSource {
  tools: readonly Tool[];
  policy: Policy;
}

export const MAYA = { id: "user:maya", name: "Maya Chen", role: "support" };
export const LEAD = { id: "user:jonas", name: "Jonas Weber", role: "team lead" };
const TRAINEE = { id: "user:sam", name: "Sam Rivera", role: "trainee" };
export const PEOPLE = [MAYA, LEAD, TRAINEE];
export type Person = typeof MAYA;

export const AGENT = { id: "agent:support", name: "Support agent" };

export const GOALS = [
  { id: "resolve-ticket", name: "Resolve a ticket" },
  { id: "handle-refund", name: "Handle a refund" },
  { id: "review-account", name: "Review an account" },
];

/** The servers that the workbench can switch off. Each has the tools whose names match its pattern. */
export const SERVERS = [
  { name: "store-credit", description: "Gives store credit.", tools: /^billing\.credit$/ },
  { name: "billing", description: "Refunds and past payments.", tools: /^billing\.(?!credit$)/ },
  { name: "email", description: "Writes to customers.", tools: /^email\./ },
  { name: "orders", description: "Orders and deliveries.", tools: /order|^deliveries\./ },
];

const inputSchema = {
  type: "object",
  properties: { customerId: { type: "string", description: "The customer's number." } },
};

/** The agent, with permissions for each person and only the tools that are switched on. */
export function teamAgent(source: AgentSource, switchedOff: readonly string[]): Agent {
  return defineAgent(withoutServers(withTeam(source), switchedOff));
}

/** A tool that is switched off loses its rules and aliases, and keeps a never row that says why. */
function withoutServers({ tools, policy }: AgentSource, names: readonly string[]): AgentSource {
  const servers = SERVERS.filter(({ name }) => names.includes(name));
  const isOff = (tool: unknown): boolean => servers.some(({ tools }) => tools.test(String(tool)));
  const { rules = [], capabilities = {}, aliases = {} } = policy;
  const absent = rules
    .filter(({ tool }) => isOff(tool))
    .map(({ tool, text }) => [tool, { text, noTool: true, note: "Its server is switched off" }]);

  return {
    tools: tools.filter(({ name }) => !isOff(name)),
    policy: {
      ...policy,
      rules: rules.filter(({ tool }) => !isOff(tool)),
      aliases: Object.fromEntries(Object.entries(aliases).filter(([, tool]) => !isOff(tool))),
      capabilities: { ...capabilities, ...Object.fromEntries(absent) },
    },
  };
}

function withTeam({ tools, policy }: AgentSource): AgentSource {
  const settings = policy.capabilities ?? {};
  const levels = <Level>(lead: Level, maya: Level, trainee: Level): Record<string, Level> => ({
    [LEAD.id]: lead,
    [MAYA.id]: maya,
    [TRAINEE.id]: trainee,
  });

  return {
    tools: [
      ...tools,
      { name: "billing.history", inputSchema },
      { name: "accounts.export", inputSchema },
    ],
    policy: {
      ...policy,
      samples: [],
      grants: ["billing:credit"],
      rules: [
        ...(policy.rules ?? []).map((rule) => ({
          ...rule,
          id: rule.text?.toLowerCase().replaceAll(" ", "-"),
          ...(rule.tool === "email.send" && { approval: { scope: "this_capability" as const } }),
        })),
        { id: "see-payments", tool: "billing.history", tier: "auto", text: "See past payments" },
        {
          id: "export-an-account",
          tool: "accounts.export",
          tier: "ask",
          text: "Export an account",
        },
      ],
      capabilities: {
        ...settings,
        "billing.refund": {
          ...settings["billing.refund"],
          visibility: levels("usable", "usable", "inspectable"),
        },
        // It serves every goal, so that changing the person has a visible effect under each goal.
        "billing.history": {
          goals: GOALS.map(({ id }) => id),
          visibility: levels("usable", "inspectable", "listed"),
        },
        "accounts.export": {
          goals: ["handle-refund", "review-account"],
          risk: { sensitivity: "high" },
          visibility: levels("usable", "listed", "hidden"),
        },
      },
    },
  };
}
