// The worker in which Python runs. It says whether it has started, and then answers each message in turn.

/** @param {string} name */
const at = (name) => new URL(`pyodide/${name}`, location.href).href;

/** @param {string} name */
const bytesOf = async (name) => new Uint8Array(await (await fetch(at(name))).arrayBuffer());

// Pyodide spares an iPad, which calls itself a Mac, a feature that crashes its Safari. It knows one by the page's
// `maxTouchPoints`, which a worker lacks.
const told = new URLSearchParams(location.search);
Object.defineProperty(navigator, "maxTouchPoints", { value: Number(told.get("touches")) });

try {
  const [{ loadPyodide }, libraries, ours] = [
    await import(at("pyodide.js")),
    bytesOf("libraries.zip"),
    bytesOf("ruleskit.zip"),
  ];
  const pyodide = await loadPyodide({ indexURL: at(""), env: { PYTHONPATH: "/libraries.zip:/ours" } });
  pyodide.FS.writeFile("/libraries.zip", await libraries);
  pyodide.unpackArchive(await ours, "zip", { extractDir: "/ours" });
  pyodide.runPython("import gc, importlib; gc.disable(); importlib.invalidate_caches()"); // importing makes no garbage
  const answers = pyodide.pyimport("ruleskit.web.ask.answers");
  answers.answerer(told.get("path"));
  pyodide.runPython("gc.freeze(); gc.enable()");
  onmessage = ({ data }) => {
    try {
      postMessage(answers.reply(...data));
    } catch (error) {
      console.error(error);
      postMessage("null");
    }
  };
  postMessage(true);
} catch (error) {
  console.error(error);
  postMessage(false);
}
