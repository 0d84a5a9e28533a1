// Chooses what a page says before its game loads. It is ES5, so that any browser can run it.
// Until it has run, the page says how to get out of a preview that runs no scripts.

(function () {
  var isNewEnough =
    typeof WebAssembly === "object" &&
    typeof HTMLDialogElement === "function" &&
    typeof CSS !== "undefined" &&
    CSS.supports("container-type", "size"); // newer than any syntax that the modules use
  document.body.className = isNewEnough ? "loading" : "too-old";
})();
