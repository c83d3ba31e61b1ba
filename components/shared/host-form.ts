/**
 * Props that keep a field out of any form around the panel, by naming a form that does not exist.
 * Enter in the field then submits nothing, and the host's form neither sends nor resets it.
 */
export const outsideHostForm = { form: "" };
