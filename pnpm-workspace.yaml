packages:
  - apps/*
  - packages/*
  - tests

ignoredBuiltDependencies:
  - '@prisma/engines'
  - esbuild
  - prisma

savePrefix: ''
