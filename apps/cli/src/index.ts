// What `import ... from "parms"` gives: the engine, from the same bundle as the command.
export * from "@parms/engine";
