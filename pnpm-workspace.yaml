packages:
  - apps/*
  - packages/*
  - tests
  - bench

ignoredBuiltDependencies:
  - '@prisma/engines'
  - esbuild
  - prisma

savePrefix: ''
