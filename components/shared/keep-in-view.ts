const FRAME_RESIZE_MS = 500;

/** Scrolls back to a control once the render that its own press started has moved it. */
export function keepInView(control: Element): void {
  // Test DOMs cannot scroll.
  const reveal = (): void => control.scrollIntoView?.({ block: "nearest" });
  setTimeout(reveal);
  // A frame that is sized to its content grows a moment later, which moves the control again.
  addEventListener("resize", reveal);
  setTimeout(() => removeEventListener("resize", reveal), FRAME_RESIZE_MS);
}
