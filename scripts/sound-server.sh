# shellcheck shell=bash
# Sourced by scripts/test: provides the PulseAudio server that one test starts and stops.
#
# Installing PulseAudio would add a service and remove PipeWire, and with it much of a desktop.
# So a machine that lacks the server gets a private copy, unpacked under target/.

# Puts a `pulseaudio` command on PATH.
provide_sound_server() {
  if command -v pulseaudio >/dev/null; then
    return
  fi
  local folder=$PWD/target/sound-server
  if [[ ! -x $folder/usr/bin/pulseaudio ]]; then
    unpack_sound_server "$folder"
  fi
  write_sound_server_launcher "$folder"
  PATH=$folder/launcher:$PATH
}

# unpack_sound_server FOLDER
unpack_sound_server() {
  if ! command -v apt-get >/dev/null; then
    echo "One test needs the PulseAudio server. Do not install it, as it would replace PipeWire." >&2
    echo "Download your system's pulseaudio package, unpack it into $1 and run this again." >&2
    exit 1
  fi
  local downloads=$1.partial packages=(pulseaudio) package
  update_package_lists
  for package in $(LC_ALL=C apt-cache depends pulseaudio | awk '$1 == "Depends:" && $2 ~ /^lib/ { print $2 }'); do
    if [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
      packages+=("$package")
    fi
  done
  echo "Unpacking into $1, without installing: ${packages[*]}" >&2
  rm -rf "$1" "$downloads"
  mkdir -p "$downloads"
  (cd "$downloads" && apt-get download -qq -o APT::Sandbox::User="$(id -un)" "${packages[@]}" >&2)
  for package in "$downloads"/*.deb; do
    dpkg-deb --extract "$package" "$downloads/root"
  done
  mv "$downloads/root" "$1"
  rm -r "$downloads"
}

# write_sound_server_launcher FOLDER: the server must be told where its libraries and modules are.
write_sound_server_launcher() {
  local libraries modules
  libraries=$(find "$1" -name 'lib*.so*' -printf '%h\n' | sort -u | paste -sd :)
  modules=$(find "$1" -name module-null-sink.so -printf '%h')
  mkdir -p "$1/launcher"
  printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q exec %q --dl-search-path=%q "$@"\n' \
    "$libraries" "$1/usr/bin/pulseaudio" "$modules" >"$1/launcher/pulseaudio"
  chmod +x "$1/launcher/pulseaudio"
}
