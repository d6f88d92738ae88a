import catalog from "#catalog";
import { html } from "./dom.js";

/**
 * There is no form for Enter to send, since a sandboxed iframe would block it.
 * @type {(onEnter: () => void, attributes?: Attributes) => HTMLInputElement}
 */
export function nameField(onEnter, attributes) {
  const field = html("input", {
    type: "text",
    dir: "auto",
    maxlength: catalog.max_name_length,
    ...attributes,
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.repeat) return;
    event.preventDefault(); // Or it would also press whatever takes the focus.
    onEnter();
  });
  return field;
}
