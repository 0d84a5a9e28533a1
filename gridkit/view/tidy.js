// ipywidgets keeps a removed view for as long as its model lives. The stage's models last as long
// as the kernel, so each run of a game's cell would leave a whole stage in the page's memory.

// Every view leaves this listener on its model. It serves only widget.focus(), which we never call.
function dropFocusListeners(model) {
  for (const { callback } of [...(model?._events?.["msg:custom"] ?? [])]) {
    if (callback.name === "bound handle_message") model.off("msg:custom", callback);
  }
}

// The stage's widgets share one Layout, so its views lead to all of theirs.
export async function dropOldViews(layout) {
  for (const promise of Object.values(layout?.views ?? {})) {
    const view = await promise;
    const owner = view.options?.parent;
    if (!owner?.luminoWidget?.isDisposed) continue;
    [layout, owner.model, owner.model.get("style")].forEach(dropFocusListeners);
    (await owner.stylePromise)?.remove();
    view.remove();
  }
}
