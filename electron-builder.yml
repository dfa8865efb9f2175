appId: org.casebook.app
productName: Casebook
directories:
  output: dist
  buildResources: resources/icons
files:
  - out/**
  - resources/**
  - '!node_modules/better-sqlite3/{deps,src}/**'
asarUnpack:
  - '**/*.node'
# better-sqlite3 ships N-API builds for every platform, which Electron loads as they are.
npmRebuild: false
linux:
  target: dir
  executableName: casebook
  category: Development
mac:
  target: dir
win:
  target: dir
