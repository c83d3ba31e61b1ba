// Stands in for `upfront-ui`, so that an example's own code drives the custom elements.
import { createElement, useLayoutEffect, useRef } from "react";
import { eventOf, kebabCase } from "../../../src/elements/names.js";

export const asElement = (component) =>
  function Element({ className, ...props }) {
    const ref = useRef(null);
    const latest = useRef(props);
    const callbacks = Object.keys(props).filter((name) => typeof props[name] === "function");

    useLayoutEffect(() => {
      for (const name of Object.keys({ ...latest.current, ...props })) {
        if (!callbacks.includes(name)) ref.current[name] = props[name];
      }
      latest.current = props;
    });

    useLayoutEffect(() => {
      const stop = new AbortController();
      for (const name of callbacks) {
        const listener = (event) => {
          const result = latest.current[name](...Object.values(event.detail));
          if (result instanceof Promise) event.waitUntil(result);
        };
        ref.current.addEventListener(eventOf(name), listener, { signal: stop.signal });
      }
      return () => stop.abort();
      // eslint-disable-next-line react-hooks/exhaustive-deps -- Only the names matter.
    }, [callbacks.join()]);

    return createElement(`upfront-${kebabCase(component)}`, { ref, className });
  };
