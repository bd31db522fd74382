packages:
  - datasets
  - packages/*
  - apps/*
  - tools

engineStrict: true
saveExact: true
ignoredBuiltDependencies:
  - esbuild
  - protobufjs
