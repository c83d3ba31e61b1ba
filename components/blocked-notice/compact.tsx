import type { ReactElement } from "react";
import type { ReasonCode } from "../shared/action";
import { cx, gutter, mutedText } from "../shared/classes";
import { CompactPanel, compactIndent } from "../shared/compact-panel";
import { Code, CodeBlock } from "../shared/facts";
import { asText } from "../shared/messages";
import { textsOf } from "../shared/read-action";
import { Allowance } from "./allowance";
import { Explanation } from "./explanation";
import type { NoticeView } from "./read-props";

/** These reasons are about how the agent is set up, which the reader can't fix. */
const FOR_ADMINISTRATORS: ReasonCode[] = ["skill", "no-skill", "undecided", "unrecorded"];

interface CompactNoticeProps {
  view: NoticeView;
  slot: string;
  announcement: string;
  headingLevel: number;
  className?: string;
}

/** What was stopped and why. The rule, and how to change it, are behind Details. */
export function CompactNotice({ view, ...panel }: CompactNoticeProps): ReactElement {
  const { blocked, mode, actor, tool, detail, t } = view;
  const hasPlainReason = !FOR_ADMINISTRATORS.includes(blocked.reason?.code);
  const code = detail && <CodeBlock slot="detail">{detail}</CodeBlock>;
  // With no words for the call, its command is all that says what it was.
  const isWorded = !!asText(blocked.text);
  // To name one of several alternatives would hide the others.
  const only = view.allowed.length === 1 && !view.allowance ? view.allowed[0] : undefined;

  return (
    <CompactPanel
      {...panel}
      status={mode}
      look={view.look}
      title={view.title}
      statusText={t(mode)}
      details={
        <>
          <div
            className={cx(gutter, compactIndent, mutedText, "grid grid-cols-1 pb-3 empty:hidden")}
          >
            {actor && <p data-slot="actor">{actor}</p>}
            {tool && (
              <p>
                <Code>{tool}</Code>
              </p>
            )}
            {isWorded && code}
          </div>
          <Explanation view={view} headingLevel={panel.headingLevel + 1} />
        </>
      }
      t={t}
    >
      <p data-slot="note">
        {mode === "blocked" && hasPlainReason ? view.reason : t(`${mode}Note`)}
      </p>
      {!isWorded && code}
      <Allowance view={view} />
      {mode === "blocked" && only?.text && (
        <p data-slot="instead" className={mutedText}>
          {t("instead", { action: textsOf([only.text, only.limit]).join(" · ") })}
        </p>
      )}
    </CompactPanel>
  );
}
