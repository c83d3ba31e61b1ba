// Runs in the browser, bundled with the installed package. It gives a test the patterns, and the
// props that each example passes to them.
import { isValidElement } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import * as upfront from "upfront-ui";

/** Renders into a new element of `parent`. `show` draws again, at once. */
function mount(parent, element) {
  const container = parent.appendChild(document.createElement("div"));
  const root = createRoot(container);
  const show = (next) => flushSync(() => root.render(next));
  show(element);
  const remove = () => {
    root.unmount();
    container.remove();
  };
  return { container, show, remove };
}

function patternsIn(node) {
  if (Array.isArray(node)) return node.flatMap(patternsIn);
  if (!isValidElement(node)) return [];
  return Object.values(upfront).includes(node.type) ? [node] : patternsIn(node.props.children);
}

function textNodesIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

/** Does to the text what a browser's translator does, but keeps the words. */
function translate(root) {
  for (const node of textNodesIn(root)) {
    node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
  }
}

export function start(examples) {
  /** The latest pattern element of each example that is shown. */
  const states = new Map();

  function Recorded({ id }) {
    const tree = examples[id]();
    states.set(id, patternsIn(tree)[0]);
    return <div data-example={id}>{tree}</div>;
  }

  const showExamples = (parent, ids = Object.keys(examples)) =>
    mount(
      parent,
      ids.map((id) => <Recorded key={id} id={id} />),
    );

  /** An example's pattern, with some of its props replaced. */
  const stateOf = (id, changes) => {
    const { type: Pattern, props } = states.get(id);
    return <Pattern {...props} {...changes} />;
  };

  Object.assign(window, { host: { showExamples, states, stateOf, mount, textNodesIn, translate } });
}
