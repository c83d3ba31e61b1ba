import { ReactiveElement } from "@lit/reactive-element";

interface Registration {
  type: string;
  listener: EventListenerOrEventListenerObject;
  capture: boolean;
  once?: boolean;
  signal?: AbortSignal;
}

const asObject = (options?: boolean | AddEventListenerOptions): AddEventListenerOptions =>
  typeof options === "boolean" ? { capture: options } : (options ?? {});

/**
 * An element that knows which events have a listener. A pattern draws a button only when it has the
 * button's callback, and Vue, Svelte and Angular all pass one by calling `addEventListener`.
 */
export class ListenerAwareElement extends ReactiveElement {
  #registrations: Registration[] = [];

  protected hasListener(type: string): boolean {
    return this.#registrations.some((each) => each.type === type && !each.signal?.aborted);
  }

  override addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void {
    super.addEventListener(type, listener, options);
    if (!listener) return;
    const { capture = false, once, signal } = asObject(options);
    this.#registrations.push({ type, listener, capture, once, signal });
    signal?.addEventListener("abort", () => this.#forget((each) => each.signal === signal));
    this.requestUpdate();
  }

  override removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void {
    super.removeEventListener(type, listener, options);
    const { capture = false } = asObject(options);
    this.#forget(
      (each) => each.type === type && each.listener === listener && each.capture === capture,
    );
  }

  override dispatchEvent(event: Event): boolean {
    this.#forget((each) => each.type === event.type && !!each.once);
    return super.dispatchEvent(event);
  }

  #forget(isGone: (registration: Registration) => boolean): void {
    this.#registrations = this.#registrations.filter((each) => !isGone(each));
    this.requestUpdate();
  }
}
