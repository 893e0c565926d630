# PyTorch and optax, in the versions that docs/findings.md was made with.
name: sgdcheck-frameworks
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pytorch-cpu=2.10.0
  - optax=0.2.8
  - jaxlib=*=cpu*
  - numpy
  - pytest
  - pip
  - setuptools
  - ruff
  - mypy
