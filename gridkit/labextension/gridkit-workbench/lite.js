// What is different on a static site, which is JupyterLite.

// The page's settings if this is a site that teacher/site.py has built.
export function site() {
  const settings = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  return settings.gridkitLessons && settings;
}
