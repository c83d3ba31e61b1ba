// The elements bundle their own copy of Preact, so these hooks affect no other code in the page.
import { options, type VNode } from "preact";

const { vnode: previousVnode, unmount: previousUnmount, diffed: previousDiffed } = options;

// A page can't match `data-slot` inside a shadow root, so each slot is also a `::part()`.
options.vnode = (vnode: VNode<Record<string, unknown>>) => {
  if (vnode.props["data-slot"]) vnode.props.part = vnode.props["data-slot"];
  previousVnode?.(vnode);
};

let isRemoving = false;
options.unmount = (vnode) => {
  isRemoving = true;
  previousUnmount?.(vnode);
};
options.diffed = (vnode) => {
  isRemoving = false;
  previousDiffed?.(vnode);
};

/**
 * Chromium sends `focusout` to a focused control that is being removed. React never passes that on,
 * and the patterns rely on this to notice that they have lost the focus. Preact does pass it on.
 */
export function ignoreBlurOnRemoval(event: Event): void {
  if (isRemoving) event.stopPropagation();
}
