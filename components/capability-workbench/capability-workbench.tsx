"use client";

import { useDeferredValue, useMemo, useState, type ReactElement } from "react";
import { Button } from "../shared/button";
import { cx, gutter } from "../shared/classes";
import { clockIcon, warningIcon } from "../shared/icon";
import { asText } from "../shared/messages";
import { Notice } from "../shared/notice";
import { Panel } from "../shared/panel";
import { useNoStrayClick } from "../shared/use-no-stray-click";
import { describeRequest } from "./describe-request";
import { useEditor } from "./editor/use-editor";
import { useLayer } from "./layer";
import { LevelGroup } from "./list/level-group";
import { isFound, search } from "./list/search";
import { useRowTools } from "./list/use-row-tools";
import type { CapabilityWorkbenchProps } from "./props";
import { LEVELS, readRequest } from "./read-props";
import { RefusalNotice } from "./refusal-notice";
import { Toolbar, type Filter } from "./toolbar";
import type { WorkbenchDocument, WorkbenchKind } from "./types";
import { useCheckedProps } from "./use-checked-props";
import { useLatestAnnouncement } from "./use-latest-announcement";

/** Lists, switches, creates, edits and deletes an agent's skills, MCP servers or subagents. */
export function CapabilityWorkbench<Kind extends WorkbenchKind>(
  typedProps: CapabilityWorkbenchProps<Kind>,
): ReactElement {
  // The kind ties documents to callbacks for the caller. In here they are checked at run time.
  const props = typedProps as unknown as CapabilityWorkbenchProps;
  const { onRefresh } = props;
  const { kind, status, projects, project, isUsable, rows, t } = useCheckedProps(props);
  const projectPath = project?.path;

  const [query, setQuery] = useState(asText(props.defaultQuery) ?? "");
  const sought = useDeferredValue(query.trim());
  const found = useMemo(() => search(rows, sought), [rows, sought]);

  const [chosen, setChosen] = useState<Filter | undefined>(props.defaultLevel);
  const filter = (project && LEVELS.find((level) => level === chosen)) ?? "all";
  const hasProjectLevel = !!project || rows.some(({ target }) => target.level === "project");
  const levels = LEVELS.filter((level) =>
    filter === "all" ? level === "global" || hasProjectLevel : level === filter,
  );
  const counts = {
    all: found.global.length + found.project.length,
    global: found.global.length,
    project: found.project.length,
  };

  const { layer, attachLayer } = useLayer();
  useNoStrayClick(layer.container?.closest("section"));
  // Clears a search that would hide the saved item, unless it was typed while the host was saving.
  const onSaved = (document: WorkbenchDocument) =>
    setQuery((latest) => (latest === query && !isFound(document, kind, query) ? "" : latest));
  const editor = useEditor({ ...props, kind, rows, layer, t, onSaved });
  const landsAt = filter === "project" ? "project" : "global";
  const destination = t(`${landsAt}Destination`, { project: project?.name ?? "" });

  const [isArmed, setIsArmed] = useState(false);
  const tools = useRowTools(props, { t, layer, edit: editor.edit, onArmedChange: setIsArmed });

  const isError = status === "error";
  const hasFailed = isError && rows.length === 0;
  const hasList = status !== "loading" && !hasFailed;
  const errorTitle = t(hasFailed ? "errorTitle" : "staleTitle");
  const request = readRequest(props.lastRequest);
  const announcement = useLatestAnnouncement([
    isError ? errorTitle : t(`${status}Announcement`, { count: counts[filter] }),
    request ? describeRequest(request, t) : "",
    editor.announcement,
  ]);
  const headingLevel = Number(props.headingLevel ?? 2);

  return (
    <>
      <Panel
        slot="capability-workbench"
        status={status}
        title={t(`${kind}Title`)}
        announcement={isArmed ? t("deleteArmed") : announcement}
        headingLevel={headingLevel}
        variant={props.variant}
        className={props.className}
      >
        <Toolbar
          t={t}
          layer={layer}
          filter={
            project && { value: filter, counts: hasList ? counts : undefined, onChange: setChosen }
          }
          query={query}
          onQueryChange={setQuery}
          projects={projects}
          projectPath={projectPath}
          onProjectChange={props.onProjectChange}
          isRefreshing={status === "refreshing"}
          onRefresh={onRefresh}
          create={
            props.onCreate && isUsable
              ? {
                  label: t(`${kind}Create`),
                  destination,
                  onPress: (button) =>
                    editor.create({ level: landsAt, projectPath }, destination, button),
                }
              : undefined
          }
        />

        <div className={cx(gutter, "flex flex-col gap-2 pb-4 empty:hidden")}>
          {isError && (
            <Notice
              tone={hasFailed ? "never" : "ask"}
              icon={hasFailed ? warningIcon : clockIcon}
              title={errorTitle}
              action={
                onRefresh && (
                  <Button data-slot="retry" onClick={() => onRefresh()}>
                    {t("retry")}
                  </Button>
                )
              }
            >
              {asText(props.loadError) ?? t("noReason")}
            </Notice>
          )}
          <RefusalNotice request={request} listed={levels.flatMap((level) => found[level])} t={t} />
          {editor.notices}
        </div>

        {!hasFailed && (
          <div
            data-slot="list"
            aria-busy={status === "loading" || status === "refreshing"}
            className={cx(
              "rounded-b-(--upfront-radius-panel)",
              // Dimmed by quieter colours, as opacity would take the text below readable contrast.
              status === "refreshing" &&
                "bg-(--upfront-surface-sunken) text-(--upfront-text-muted) [--upfront-action:var(--upfront-border-strong)]",
            )}
          >
            {levels.map((level) => (
              <LevelGroup
                key={kind + level}
                level={level}
                path={asText(props.paths?.[level])}
                rows={hasList ? found[level] : undefined}
                query={sought}
                headingLevel={headingLevel + 1}
                tools={tools}
              />
            ))}
          </div>
        )}
        <div ref={attachLayer} data-slot="layer" />
      </Panel>
      {/* Beside the panel in React's tree, so that the panel leaves the sheet's focus alone. */}
      {editor.sheet}
    </>
  );
}
