// Every field has `autocomplete="off"`, and WebKit resets such an input when Back takes the page
// from its cache. No script is told, so each input is left with its own state as its default.

export function keepFields() {
  addEventListener("pagehide", () => {
    for (const input of document.querySelectorAll("input")) {
      input.defaultChecked = input.checked;
      input.defaultValue = input.value;
    }
  });
}
