# shellcheck shell=bash
# Sourced by the other scripts: finds missing packages, and installs them if apt is available.

missing_packages=()

# need PACKAGE CHECK...: marks the Debian package as missing if the check fails.
need() {
  local package=$1
  shift
  "$@" >/dev/null 2>&1 || missing_packages+=("$package")
}

# need_program PACKAGE [PROGRAM]
need_program() {
  need "$1" command -v "${2:-$1}"
}

need_build_tools() {
  need_program build-essential cc
  if [[ $(uname) == Linux ]]; then
    need_program pkg-config
    need libsdl2-dev pkg-config --exists sdl2
  else
    need_program cmake
  fi
}

apt_get_as_root() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@")
  if ((EUID != 0)); then
    command=(sudo "${command[@]}")
  fi
  "${command[@]}" >&2 </dev/null
}

update_package_lists() {
  # One unreachable source should not stop an install that does not need it.
  apt_get_as_root update || true
}

install_missing() {
  ((${#missing_packages[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "Please install these (Debian's names; yours may differ): ${missing_packages[*]}" >&2
    exit 1
  fi
  echo "Installing with apt: ${missing_packages[*]}" >&2
  update_package_lists
  # With --no-remove, apt stops instead of removing a package that conflicts with one of these.
  apt_get_as_root install --yes --no-remove --no-install-recommends "${missing_packages[@]}"
  missing_packages=()
}

# Debian 12's own Rust is too old for this crate, so Rust is left to rustup.
require_rust() {
  command -v cargo >/dev/null || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  if ! command -v cargo >/dev/null; then
    echo "Rust is not installed. Get it from https://rustup.rs and run this again." >&2
    exit 1
  fi
}
