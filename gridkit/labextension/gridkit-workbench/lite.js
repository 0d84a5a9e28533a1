// What is different on a static site, which is JupyterLite.

// The page's settings if this is a site that teacher/site.py has built.
export function site() {
  const settings = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  return settings.gridkitLessons && settings;
}

const paced = new WeakSet();

// When a cell fails, JupyterLite drops every message that waits behind it, and answers none. So
// Continue would never end, and nothing be saved again. Here they wait in the page instead.
export function oneCellAtATime(kernel) {
  if (!kernel || paced.has(kernel) || !site()) return;
  paced.add(kernel);
  const send = kernel._sendMessage.bind(kernel);
  let running, waiting = [];
  const goOn = () => {
    while (waiting.length && !running) {
      const [message, ...rest] = waiting.shift();
      if (message.header.msg_type === "execute_request") running = message;
      send(message, ...rest);
    }
  };
  kernel._sendMessage = (message, queue = true) => {
    // One that may not be queued has been through here before, and waited for the connection.
    if (message.channel !== "shell" || !queue || message.header.msg_type === "kernel_info_request") return send(message, queue);
    waiting.push([message, queue]);
    goOn();
  };
  kernel.anyMessage.connect((_, { msg }) => {
    if (msg.header.msg_type !== "execute_reply" || msg.parent_header.msg_id !== running?.header.msg_id) return;
    running = null;
    goOn();
  });
  kernel.statusChanged.connect((_, status) => {
    if (["restarting", "autorestarting", "dead"].includes(status)) [running, waiting] = [null, []];
  });
}
