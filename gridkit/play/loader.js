// Loads modules that came as text, where there is no server to fetch them from. See modules.py.

/** @param {string} text */
const blobAddress = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));

/**
 * Gives each module an address, points the imports at those addresses, and imports the last one.
 * @param {[name: string, text: string][]} modules Each comes after those that it imports.
 * @param {(text: string) => string} addressOf
 */
export function load(modules, addressOf = blobAddress) {
  const addresses = new Map();
  let address = "";
  for (const [name, text] of modules) {
    const linked = text.replace(/"module:(.+?)"/g, (_, other) => `"${addresses.get(other)}"`);
    address = addressOf(`${linked}\n//# sourceURL=gridkit/${name}`);
    addresses.set(name, address);
  }
  return import(address);
}
