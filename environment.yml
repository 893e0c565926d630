# Everything that builds and tests sgdcheck, without root. See docs/install.md.
name: sgdcheck
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binutils
  - cxx-compiler
  - cmake>=3.25
  - ninja
  - cli11
  - cmark-gfm
  - eigen>=3.4
  - fmt
  - graphviz
  - gtest
  - katex
  - libboost-devel
  - mpfi
  - mpfr
  - nlohmann_json>=3.11
  - nlopt
  - numpy
  - pytest
  - rapidcheck
  - xbyak
