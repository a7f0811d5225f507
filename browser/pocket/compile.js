// node compile.js FOLDER: compiles the Python in it with Pyodide's own, since bytecode differs between versions.

import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/staged", resolve(process.argv[2]));
pyodide.runPython(`
import compileall, py_compile
mode = py_compile.PycInvalidationMode.UNCHECKED_HASH  # so that one source always gives the same bytes
if not compileall.compile_dir("/staged", quiet=1, legacy=True, optimize=2, invalidation_mode=mode):
    raise SystemExit(1)
`);
