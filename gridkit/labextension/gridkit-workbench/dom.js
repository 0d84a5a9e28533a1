export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export function button(label, className, onclick, title = "") {
  const made = Object.assign(element("button", className, label), { type: "button", onclick, title });
  made.dataset.lmSuppressShortcuts = ""; // or JupyterLab takes Enter, and letters edit the notebook
  return made;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text; // or a screen reader says it again
}

// Printing the page itself would print the whole lesson.
export function print(node) {
  const frame = document.body.appendChild(element("iframe", "gk-printer"));
  frame.contentDocument.body.style.font = "12pt sans-serif";
  frame.contentDocument.body.append(node.cloneNode(true));
  frame.contentWindow.onafterprint = () => setTimeout(() => frame.remove(), 1000);
  frame.contentWindow.print();
}
