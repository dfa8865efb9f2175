appId: org.casebook.app
productName: Casebook
directories:
  output: dist
  # Each PNG is made from icon.svg, as by `rsvg-convert -w 512 icon.svg -o 512x512.png`.
  buildResources: resources/icons
files:
  - out/{node,preload,renderer}/**
  - '!out/node/.compiled'
  - resources/**
  - '!resources/packaging'
  - '!node_modules/better-sqlite3/{deps,src}/**'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)'
  - '!node_modules/node-addon-api'
asarUnpack:
  - '**/*.node'
# The native modules ship N-API builds, which Electron loads as they are.
npmRebuild: false
electronLanguages: [en-US, en]
# There is no updater.
publish: null
extraMetadata:
  # deb and rpm insist on one. The release workflow gives the repository's address.
  homepage: about:blank
  desktopName: casebook-app.desktop

fileAssociations:
  - ext: casebook
    name: Casebook case
    description: Casebook case
    mimeType: application/x-casebook
    role: Viewer

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # There are no cookies, and this would only make the keychain ask for a password.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

linux:
  target: [AppImage, deb, rpm, tar.gz]
  # `casebook` is the command line.
  executableName: casebook-app
  syncDesktopName: true
  icon: resources/icons
  category: Development
  synopsis: Offline diagnosis of OpenShift support cases
  maintainer: The Casebook authors
  extraFiles:
    - { from: resources/packaging/casebook, to: bin/casebook }
appImage:
  # The default would turn Chromium's sandbox off.
  executableArgs: []
deb:
  fpm: [resources/packaging/casebook=/usr/bin/casebook]
rpm:
  fpm: [resources/packaging/casebook=/usr/bin/casebook]

mac:
  target: [dmg, zip]
  icon: resources/icons/512x512.png
  category: public.app-category.developer-tools
  extraResources:
    - { from: resources/packaging/casebook, to: bin/casebook }

win:
  target: [nsis, zip]
  icon: resources/icons/256x256.png
  extraFiles:
    - { from: resources/packaging/casebook.cmd, to: bin/casebook.cmd }
nsis:
  oneClick: false
  # Windows registers a file type only for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
