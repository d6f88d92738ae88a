// iOS 18.3 crashes on the two small wasm-gc modules that Pyodide compiles, and a worker cannot tell
// an iPad from a Mac. Pyodide has a fall-back for each, which it takes when they fail to compile.

const GC_OPCODE_PREFIX = 0xfb;
const SMALL_MODULE_BYTES = 1024;

/** Call before Pyodide is imported. The function returned counts the modules refused. */
export function refuseWasmGc() {
  let refused = 0;

  /** @param {unknown} bytes */
  function check(bytes) {
    const small = bytes instanceof Uint8Array && bytes.length < SMALL_MODULE_BYTES;
    if (!small || !bytes.includes(GC_OPCODE_PREFIX)) return;
    refused += 1;
    throw new WebAssembly.CompileError("wasm-gc is switched off");
  }

  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    check(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(target, [bytes]) {
      check(bytes);
      return new target(bytes);
    },
  });
  return () => refused;
}
