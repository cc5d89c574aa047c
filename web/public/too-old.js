// In old syntax, since a browser that cannot even parse the game must still be told so.
if (!window.HTMLDialogElement || !window.structuredClone || ![].findLast) {
  document.getElementById("app").hidden = true;
  document.getElementById("too-old").hidden = false;
}
