# shellcheck shell=bash
# Sourced by the scripts that build and play the download for 64-bit Arm. Debian's Arm libraries are
# unpacked under target/, so that this machine's own packages and architectures stay as they are.

arm_sysroot=$PWD/target/arm64-sysroot

provide_arm_sysroot() {
  [[ ! -e $arm_sysroot/toolchain.cmake ]] || return 0
  local state=$arm_sysroot.apt package link
  local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Debug::NoLocking=true
    -o "APT::Sandbox::User=$(id -un)" -o "Dir::State=$state" -o "Dir::State::status=$state/status"
    -o "Dir::Cache=$state")
  mkdir -p "$state/lists/partial" "$state/archives/partial" "$arm_sysroot"
  touch "$state/status"
  "${apt[@]}" update || true
  # libsdl2-dev brings the headers and libraries of every driver that SDL should be built with.
  "${apt[@]}" install --yes --download-only --no-install-recommends libsdl2-dev libc6-dev
  for package in "$state"/archives/*.deb; do
    dpkg-deb --extract "$package" "$arm_sysroot"
  done
  rm -r "$state"
  while IFS= read -r -d '' link; do
    ln -sfn "$arm_sysroot$(readlink "$link")" "$link"
  done < <(find "$arm_sysroot" -type l -lname '/*' -print0)
  cat >"$arm_sysroot/toolchain.cmake" <<TOOLCHAIN
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_SYSROOT "$arm_sysroot")
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(ENV{PKG_CONFIG_SYSROOT_DIR} "$arm_sysroot")
set(ENV{PKG_CONFIG_LIBDIR} "$arm_sysroot/usr/lib/aarch64-linux-gnu/pkgconfig:$arm_sysroot/usr/share/pkgconfig")
TOOLCHAIN
}
