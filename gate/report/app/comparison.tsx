import { useState, type ReactNode } from "react";
import { FILES, idOf, type Entry, type Image, type Region } from "../model.ts";
import { Action, Group, KeyHint, useKey } from "./controls.tsx";
import { useLens } from "./lens.ts";
import { Picture } from "./pictures.tsx";

const MODES = ["Side by side", "Slider", "Flip", "Highlight"] as const;
export type Mode = (typeof MODES)[number];

interface Layer {
  label: string;
  image: Image;
  /** It shows only as far as the slider's line. */
  isCut?: boolean;
}

interface ComparisonProps {
  entry: Entry;
  focus: Region | undefined;
  mode: Mode;
  onMode: (mode: Mode) => void;
}

export function Comparison({ entry, focus, mode: chosen, onMode }: ComparisonProps): ReactNode {
  const [dragged, setDragged] = useState<{ aim: string; split: number }>();
  const [showsApproved, setShowsApproved] = useState(false);
  const [hasOutlines, setHasOutlines] = useState(true);
  const [missing, setMissing] = useState<Entry>();
  const { approved, current, difference } = entry;
  const regions = difference?.regions ?? [];
  const mode = difference && chosen;
  const size = {
    width: Math.max(approved?.width ?? 1, current?.width ?? 1),
    height: Math.max(approved?.height ?? 1, current?.height ?? 1),
  };

  const before: Layer[] = approved ? [{ label: "Approved", image: approved }] : [];
  const after: Layer[] = current ? [{ label: "Current", image: current }] : [];
  const arrangements: Record<Mode, Layer[][]> = {
    "Side by side": [before, after].filter((layers) => layers.length > 0),
    Slider: [[...after, ...before.map((layer) => ({ ...layer, isCut: true }))]],
    Flip: [showsApproved ? before : after],
    Highlight: [difference ? [{ label: "Changed pixels", image: difference.image }] : []],
  };
  const panes = arrangements[mode ?? "Side by side"];
  const { stage, scale, region, view, aim, fit, zoomBy, zoomToNext, onScroll } = useLens(
    [idOf(entry), focus?.x, focus?.y].join(),
    size,
    { regions, focus },
    panes.length,
  );
  // The line belongs to the pane, so no zoom or scroll can lose it. It starts on the change.
  const split = dragged?.aim === aim ? dragged.split : view.middle;
  const setSplit = (to: number) => setDragged({ aim, split: to });
  const line = view.left + (view.width * split) / 100;

  const slide = (by: number) =>
    mode === "Slider" ? () => setSplit(Math.min(100, Math.max(0, split + by))) : undefined;
  useKey("[", slide(-5));
  useKey("]", slide(5));
  useKey("=", () => zoomBy(2));
  const flip = () => {
    onMode("Flip");
    setShowsApproved(!showsApproved);
  };
  useKey("F", difference && mode !== "Flip" ? flip : undefined);

  return (
    <div className="comparison">
      <div className="toolbar">
        <Group label="How to compare">
          {MODES.map((name, index) => (
            <Action
              key={name}
              shortcut={String(index + 1)}
              pressed={name === mode}
              onPress={difference && (() => onMode(name))}
            >
              {name}
            </Action>
          ))}
        </Group>
        <Group label="Zoom">
          <Action shortcut="Z" onPress={difference && zoomToNext}>
            {region < 0 ? "Zoom to change" : `Change ${region + 1} of ${regions.length}`}
          </Action>
          <Action shortcut="0" onPress={fit}>
            Fit
          </Action>
          <Action shortcut="-" onPress={() => zoomBy(0.5)}>
            Out
          </Action>
          <Action shortcut="+" onPress={() => zoomBy(2)}>
            In
          </Action>
        </Group>
      </div>

      <div ref={stage} className="stage">
        {panes.length === 0 && <p>This shot could not be taken.</p>}
        {missing === entry && (
          <p className="notice">
            This report has too many pictures for one file. The rest are in the {FILES} folder,
            which must be next to it. On GitHub, download the run&apos;s visual-review artifact.
          </p>
        )}
        {missing !== entry &&
          panes.map((layers, index) => {
            const caption = layers
              .map(({ label }) => label)
              .toReversed()
              .join(" | ");
            return (
              <figure key={index}>
                <figcaption>{caption}</figcaption>
                <div
                  role="group"
                  aria-label={caption}
                  // eslint-disable-next-line jsx-a11y-x/no-noninteractive-tabindex -- it scrolls
                  tabIndex={0}
                  className="pane"
                  onScroll={onScroll}
                >
                  <div
                    className="canvas"
                    data-magnified={scale >= 2}
                    style={{ width: size.width * scale, height: size.height * scale }}
                  >
                    {layers.map(({ label, image, isCut }) => (
                      <div
                        key={label}
                        className="layer"
                        style={isCut ? { clipPath: `inset(0 calc(100% - ${line}px) 0 0)` } : {}}
                      >
                        <Picture
                          alt={label}
                          image={image}
                          style={{ width: image.width * scale }}
                          onError={() => setMissing(entry)}
                        />
                      </div>
                    ))}
                    {hasOutlines &&
                      regions.map(({ x, y, width, height }) => (
                        <span
                          key={y}
                          className="outline"
                          style={{
                            left: x * scale,
                            top: y * scale,
                            width: width * scale,
                            height: height * scale,
                          }}
                        />
                      ))}
                    {mode === "Slider" && (
                      <input
                        type="range"
                        className="divider"
                        aria-label="How much of the approved picture to show"
                        step={0.5}
                        style={{ width: view.width }}
                        value={split}
                        onChange={({ target }) => setSplit(target.valueAsNumber)}
                      />
                    )}
                  </div>
                </div>
              </figure>
            );
          })}
      </div>

      <div className="toolbar footer">
        <span>
          {panes.length > 0 && `${size.width} × ${size.height} at ${Math.round(scale * 100)}%`}
        </span>
        {mode === "Slider" && (
          <span>
            Drag the line <KeyHint shortcut="[" /> <KeyHint shortcut="]" />
          </span>
        )}
        <Group label="View">
          {mode === "Flip" && (
            <Action shortcut="F" onPress={flip}>
              Show {showsApproved ? "current" : "approved"}
            </Action>
          )}
          <Action shortcut="B" pressed={hasOutlines} onPress={() => setHasOutlines(!hasOutlines)}>
            Box the changes
          </Action>
        </Group>
      </div>
    </div>
  );
}
