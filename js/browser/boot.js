// A classic script, in syntax old enough to run where the game's modules cannot.
{
  const modern =
    "noModule" in HTMLScriptElement.prototype &&
    typeof HTMLDialogElement === "function" &&
    CSS.supports("width", "1cqw");
  const message = document.getElementById("too-old");
  if (!modern && message) {
    message.hidden = false;
    document.documentElement.setAttribute("data-engine", "failed");
  }
}
