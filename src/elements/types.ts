/** What an element sends in place of calling a callback. `detail` has the callback's arguments, by name. */
export interface UpfrontEvent<Detail> extends CustomEvent<Detail> {
  /**
   * Has the same effect as returning this promise from the callback, such as keeping a button
   * disabled until it settles. Call it before the listener's first `await`.
   */
  waitUntil(work: PromiseLike<unknown>): void;
}

/** What every element has, in addition to the props of its React component. */
export interface UpfrontElement<Events> extends HTMLElement {
  /**
   * The events whose buttons are drawn even when the element has no listener of its own, separated
   * by spaces. Set it when you listen on an ancestor, or before the element is defined.
   */
  events?: string;
  /** Resolves when the latest change to a property has been drawn. */
  readonly updateComplete: Promise<boolean>;

  addEventListener: ListenerMethod<Events, AddEventListenerOptions> &
    HTMLElement["addEventListener"];
  removeEventListener: ListenerMethod<Events, EventListenerOptions> &
    HTMLElement["removeEventListener"];
}

type ListenerMethod<Events, Options> = <Type extends keyof Events>(
  type: Type,
  listener: (event: Events[Type]) => unknown,
  options?: boolean | Options,
) => void;
