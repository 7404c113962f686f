name: Build

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]

permissions:
  contents: read

env:
  OPENCL_HEADERS_TAG: v2023.02.06

jobs:
  linux:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        php: ['8.1', '8.2', '8.3', '8.4', '8.5']
        ts: [nts, ts]
    steps:
      - uses: actions/checkout@v4
      - uses: shivammathur/setup-php@v2
        with:
          php-version: ${{ matrix.php }}
          coverage: none
        env:
          phpts: ${{ matrix.ts }}
      - run: tools/test

  macos:
    runs-on: macos-14
    steps:
      - uses: actions/checkout@v4
      - uses: shivammathur/setup-php@v2
        with:
          php-version: '8.4'
          coverage: none
      # The runners' own OpenCL has no GPU, so the suite runs on PoCL, through the Khronos loader.
      - run: brew install autoconf opencl-headers opencl-icd-loader pocl
      - run: phpize && ./configure --with-opencl-headers="$(brew --prefix opencl-headers)/include" && make -j3
      - run: |
          OCL_ICD_VENDORS="$(brew --prefix pocl)/etc/OpenCL/vendors"
          loader="$(brew --prefix opencl-icd-loader)/lib/libOpenCL.dylib"
          export OCL_ICD_VENDORS
          make test NO_INTERACTION=1 TESTS="--show-diff -d rindow_opencl.opencl_library=$loader tests"

  # Each job leaves php_rindow_opencl-TAG-PHP-TS-COMPILER-x86_64.zip, which is the name that PIE looks for.
  windows:
    runs-on: windows-2022
    strategy:
      fail-fast: false
      matrix:
        php: ['8.1', '8.2', '8.3', '8.4', '8.5']
        ts: [nts, ts]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: KhronosGroup/OpenCL-Headers
          ref: ${{ env.OPENCL_HEADERS_TAG }}
          path: opencl-headers
      - uses: php/php-windows-builder/extension@v1
        with:
          php-version: ${{ matrix.php }}
          arch: x64
          ts: ${{ matrix.ts }}
          args: --with-opencl-headers=${{ github.workspace }}\opencl-headers
          run-tests: 'false' # the runners have no OpenCL driver

  # On Linux and macOS, PIE and PECL build from source. Both know the name rindow_opencl-VERSION.tgz.
  source:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: tools/package --check && tools/package --tarball
      - name: The tag is the version
        if: github.event_name == 'release'
        run: test -f "rindow_opencl-$GITHUB_REF_NAME.tgz"
      - uses: actions/upload-artifact@v4
        with:
          name: source
          path: rindow_opencl-*.tgz

  release:
    if: github.event_name == 'release'
    needs: [linux, macos, windows, source]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release upload "$GITHUB_REF_NAME" ./*.zip ./*.tgz --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
