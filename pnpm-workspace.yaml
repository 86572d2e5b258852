packages:
  - packages/*
  - apps/*
  - benchmarks
allowBuilds:
  esbuild: false
  msgpackr-extract: false
  rs-module-lexer: false
