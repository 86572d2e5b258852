packages:
  - packages/*
  - apps/*
  - benchmarks
# pnpm leaves out an optional package that needs a later Node. With this, any Node installs the same packages.
nodeVersion: 22.12.0
allowBuilds:
  esbuild: false
  msgpackr-extract: false
  rs-module-lexer: false
