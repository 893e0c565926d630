# Sourced by verify and by .ci/run.

build_packages=(g++ cmake ninja-build libeigen3-dev libboost-dev librapidcheck-dev libgtest-dev
  libmpfi-dev libmpfr-dev libnlopt-cxx-dev libnlopt-dev libcli11-dev libfmt-dev nlohmann-json3-dev
  libgraphviz-dev libcmark-gfm-dev libcmark-gfm-extensions-dev
  libjs-katex fonts-katex)
if [[ $(uname -m) == x86_64 ]]; then
  build_packages+=(libxbyak-dev)
fi
test_packages=(python3-pytest python3-numpy)

# The cores that this process may run on. nproc would take OpenMP's settings for an answer.
usable_cores() { env -u OMP_NUM_THREADS -u OMP_THREAD_LIMIT nproc; }

# require_version NAME LEAST FOUND. It accepts an empty FOUND.
require_version() {
  if [[ -n $3 ]] && ! printf '%s\n' "$2" "$3" | sort --version-sort --check=quiet; then
    echo "sgdcheck needs $1 $2 or later, but this system has $3. Nothing was installed." >&2
    echo "Debian 12 and Ubuntu 24.04 are recent enough. Elsewhere, see conda-forge in docs/install.md." >&2
    exit 2
  fi
}

# The one that CXX names, or else the one that build/ was configured with, or else g++.
compiler_in_use() {
  echo "${CXX:-$(grep -soP '^CMAKE_CXX_COMPILER:\w+=\K.+' build/CMakeCache.txt || echo g++)}"
}

# The version of a package that apt would install, without its epoch.
version_on_offer() {
  LC_ALL=C apt-cache policy "$1" | grep -oP 'Candidate: (\d+:)?\K[\d.]+' || true
}

# Installs those of the named Debian packages that are absent. Elsewhere it can only name them.
# It stops first if the compiler or CMake, installed or on offer, is too old.
install_missing() {
  local compiler_version cmake_version
  # Split on purpose, since CXX may be "ccache g++".
  compiler_version=$($(compiler_in_use) -dumpversion 2>/dev/null || true)
  cmake_version=$(cmake --version 2>/dev/null | grep -oP 'version \K[\d.]+' || true)
  require_version g++ 12 "$compiler_version"
  require_version CMake 3.25 "$cmake_version"
  if ! grep -Eqs '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release; then
    name_missing_elsewhere
    return
  fi
  local missing=() package as_root=()
  for package in "$@"; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
      missing+=("$package")
    fi
  done
  if ((${#missing[@]} == 0)); then
    return
  fi
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Ask an administrator to run: apt-get install ${missing[*]}" >&2
      exit 2
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq
  require_version g++ 12 "${compiler_version:-$(version_on_offer g++)}"
  require_version CMake 3.25 "${cmake_version:-$(version_on_offer cmake)}"
  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

name_missing_elsewhere() {
  local missing=() program entry compiler=${CXX:-c++}
  for program in "$compiler" cmake ninja; do
    command -v "$program" >/dev/null || missing+=("$program")
  done
  for entry in Eigen:eigen3/Eigen/Core Boost:boost/version.hpp RapidCheck:rapidcheck.h \
    GoogleTest:gtest/gtest.h MPFI:mpfi.h MPFR:mpfr.h NLopt:nlopt.hpp CLI11:CLI/CLI.hpp \
    fmt:fmt/format.h nlohmann-json:nlohmann/json.hpp Graphviz:graphviz/gvc.h \
    cmark-gfm:cmark-gfm-core-extensions.h; do
    # CPPFLAGS is split on purpose: it is how a prefix such as conda's names its headers.
    printf '#if !__has_include(<%s>)\n#error\n#endif\n' "${entry#*:}" |
      "$compiler" ${CPPFLAGS:-} -E -x c++ - >/dev/null 2>&1 || missing+=("${entry%%:*}")
  done
  if ((${#missing[@]} > 0)); then
    echo "This is not Debian or Ubuntu. Install these, with their headers: ${missing[*]}" >&2
    exit 2
  fi
}
