// Compiles the standard library of the runtime's stand-in, which would do so again at each start of each test.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const folder = `${process.argv[2]}/cpython312`;
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const python = await loadPyodide();
python.runPython(`
import pathlib, py_compile, zipfile
with zipfile.ZipFile("/compiled.zip", "w", zipfile.ZIP_DEFLATED) as compiled:
    zipfile.ZipFile("/lib/python312.zip").extractall("/library")
    for path in pathlib.Path("/library").rglob("*"):
        name = path.relative_to("/library")
        if path.suffix == ".py":
            compiled.write(py_compile.compile(path, "/tmp/one.pyc", str(name)), f"{name}c")
        else:
            compiled.write(path, name)
`);
writeFileSync(`${folder}/python_stdlib.zip`, python.FS.readFile("/compiled.zip"));
